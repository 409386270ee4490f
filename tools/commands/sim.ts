import { Option, type Command } from "commander";
import { SIZES, type Size } from "../engines/sizes";

export function register(program: Command): void {
	program
		.command("sim")
		.description("play in the Moddable simulator")
		.option("--level <file>", "play this level first in Glide")
		.addOption(new Option("--size <pixels>", "the screen").choices(SIZES).default(SIZES[0]))
		.action(async ({ level, size }: { level?: string; size: Size }) => {
			const { readLevel } = await import("../files/input");
			const { playInMcsim } = await import("../engines/mcsim");
			await playInMcsim(size, level === undefined ? undefined : readLevel(level));
		});
}
