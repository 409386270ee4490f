import { Option, type Command } from "commander";
import type { FlashOptions } from "../flash/flash";

export function register(program: Command): void {
	program
		.command("flash")
		.description("build the firmware and flash it to an ESP32")
		// Optional to the parser only, so that leaving it out gets the list of boards.
		.usage("[options] <board>")
		.argument("[board]", "a name from `boards`, or the folder of a board of your own")
		.option("--port <port>", "the serial port; without it, the first one with an ESP32")
		.option("--left <pin>", "the pin of the LEFT button, as 32 or GPIO32")
		.option("--right <pin>", "the pin of the RIGHT button")
		.option("--fire <pin>", "the pin of the FIRE button")
		.addOption(
			new Option("--image <file>", "write one merged image instead of flashing").conflicts("port"),
		)
		.option("--dry-run", "check the options and the wiring, and print what would be run")
		.action(async (board: string | undefined, options: FlashOptions) => {
			const { flash } = await import("../flash/flash");
			await flash(board ?? "", options);
		});
}
