import { Option, type Command } from "commander";
import type { ReplayOptions } from "../engines/replay";

export function register(program: Command): void {
	program
		.command("replay")
		.description("play a replay with no window, and print a summary")
		.argument("<file>", "the replay")
		.addOption(
			new Option("--engine <name>", "Node, the bare XS engine, or the simulator build")
				.choices(["node", "xs", "sim"])
				.default("node"),
		)
		.option("--level <file>", "play this level first (Glide)")
		.option("--trace", "print one JSON line per tick (Node only)")
		.option("--repaint", "redraw the whole playfield every tick")
		.option("--png <file>", "save the last picture")
		.option("--wav <file>", "save the sound")
		.action(async (file: string, options: ReplayOptions) => {
			await (await import("../engines/replay")).replay(file, options);
		});
}
