import type { Command } from "commander";
import type { BoardsOptions } from "../boards/print";

export function register(program: Command): void {
	program
		.command("boards")
		.description("list the boards, or print and check the wiring of one")
		.argument("[board]", "a board's name, or the folder of a board of your own")
		.option("--json", "print an array of objects with `name`, `platform`, `width` and more")
		.option("--record <file>", "write the board's record, as it is stored in flash")
		.option("--diagram <file>", "write the board's wiring diagram, as SVG")
		.action(async (name: string | undefined, options: BoardsOptions) => {
			const { printBoards } = await import("../boards/print");
			printBoards(name, options);
		});
}
