import type { Command } from "commander";

export function register(program: Command): void {
	program
		.command("boards")
		.description("list the boards, or print the wiring of one")
		.argument("[board]", "a board's name, or the folder of a board of your own")
		.option("--json", "print an array of objects with `name` and `platform`")
		.action(async (name: string | undefined, options: { json?: boolean }) => {
			const { allBoards, findBoard } = await import("../boards/catalogue");
			const { boardsTable, notesOn, plain, wiringTable } = await import("../boards/tables");
			const boards = name === undefined ? allBoards() : [findBoard(name)];

			if (options.json) {
				console.log(JSON.stringify(boards.map(({ name, platform }) => ({ name, platform }))));
			} else if (name === undefined) {
				console.log(plain(boardsTable(boards)));
			} else {
				const [board] = boards;
				const notes = notesOn(board).join("\n");
				const parts = [plain(boardsTable(boards)), plain(wiringTable(board)), notes];
				console.log(parts.join("\n\n").trimEnd());
			}
		});
}
