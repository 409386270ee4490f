// The parts of the docs that come from the boards' manifests. update-docs.ts writes them.
import { readFileSync } from "node:fs";
import { fromRoot } from "../paths";
import { allBoards, findBoard, type Board } from "./catalogue";
import { drawDevKit } from "./diagram";
import { aligned, boardsTable, notesOn, wiringTable, type Table } from "./tables";

/** Each file's path, and what it should hold. */
export function boardDocs(): [path: string, text: string][] {
	const page = fromRoot("docs", "boards.md");
	const generated: Record<string, string> = {
		list: markdown(boardsTable(allBoards())),
		wiring: allBoards().map(section).join("\n\n"),
	};
	const text = readFileSync(page, "utf8").replace(
		/(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g,
		(_, start, name, end) => `${start}\n\n${generated[name]}\n\n${end}`,
	);
	return [
		[page, text],
		[fromRoot("docs", "devkit-st7789.svg"), drawDevKit(findBoard("devkit-st7789"))],
	];
}

function section(board: Board): string {
	const notes = notesOn(board).map((note) => `- ${note}`);
	return [`### ${board.name}`, markdown(wiringTable(board)), notes.join("\n")]
		.join("\n\n")
		.trimEnd();
}

function markdown(table: Table): string {
	const [heading, ...rows] = aligned(table);
	const rule = heading.map((cell) => "-".repeat(cell.length));
	return [heading, rule, ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}
