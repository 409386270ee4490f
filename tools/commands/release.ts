import type { Command } from "commander";

export function register(program: Command): void {
	program
		.command("release")
		.description("build the images, and write them with the page and its installer")
		.argument("<FOLDER>", "where to put the site")
		.option("--only <images>", "build only these, as in esp32,esp32s3")
		.action(async (folder: string, { only }: { only?: string }) => {
			await (await import("../flash/release")).release(folder, program.version() ?? "", only);
		});
}
