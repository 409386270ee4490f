import type { Command } from "commander";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../host/formats/user-error";

export function register(program: Command): void {
	program
		.command("page")
		.description("build the browser page as a static folder")
		.argument("[FOLDER]", "where to put it", "dist")
		.action(page);
}

async function page(folder: string): Promise<void> {
	const { withFile } = await import("../files/input");
	const { buildPage, SCRIPT } = await import("../page/build");
	const files = await buildPage();
	// Sprites and tunes are checked as the game loads, which would otherwise be after it is published.
	await import("../../src/cabinet/cabinet").catch((error: Error) => {
		throw new UserError(`cannot build the page: ${error.message}`);
	});
	const index = join(folder, "index.html");
	withFile("write", folder, () => {
		if (existsSync(index) && !readFileSync(index, "utf8").includes(SCRIPT)) {
			throw new UserError(`${index} is another page, and would be lost; choose another folder`);
		}
		mkdirSync(folder, { recursive: true });
		for (const [name, { text }] of files) writeFileSync(join(folder, name), text);
	});
	console.log(`Open ${index}, or put its folder on any web host.`);
}
