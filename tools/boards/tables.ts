// What `boards` prints and the docs show, as rows of text.
import type { BoardDescription } from "./catalogue";
import { checkWiring } from "./check";
import { CHIPS } from "./chips";
import { wiresOf } from "./wires";

/** The first row is the heading. */
export type Table = string[][];

export function boardsTable(boards: readonly BoardDescription[]): Table {
	return [
		["Name", "Board", "Display", "Controls", "Sound"],
		...boards.map(({ name, about, config }) => [
			name,
			about.title ?? "",
			about.display ?? "",
			config.touch ? "touch" : config.onBoardButtons ? "A, B, C" : "GPIO",
			config.sound ?? "none",
		]),
	];
}

/** The connections of one board, power included. */
export function wiringTable(board: BoardDescription): Table {
	const { builtIn = {} } = board.about;
	const wires = wiresOf(board);
	const rows: Table = [];
	for (const part of new Set(wires.map((wire) => wire.part))) {
		for (const { signal, pin } of wires.filter((wire) => wire.part === part)) {
			const label = board.config.onBoardButtons?.[pin];
			const note = part !== "button" ? "" : label ? ` (button ${label})` : ", other leg to GND";
			rows.push([part, signal, `GPIO ${pin}${note}`]);
		}
		for (const [signal, supply] of supplies(part, board)) rows.push([part, signal, supply]);
	}
	for (const [part, pins] of Object.entries(builtIn)) {
		rows.push([part, "built in", `GPIO ${pins.join(", ")}`]);
	}
	return [["Part", "Signal", CHIPS[board.chip]?.title ?? board.chip], ...rows];
}

/** What the owner should know before wiring. */
export function notesOn(board: BoardDescription): string[] {
	const { errors, warnings } = checkWiring(board);
	return [
		...[...errors, ...warnings].map((finding) => `${finding}.`),
		...(board.about.notes ?? []),
	];
}

export function supplies(
	part: string,
	board: BoardDescription,
): [signal: string, supply: string][] {
	if (part === "amplifier")
		return [
			["VIN", "5V"],
			["GND", "GND"],
		];
	if (part !== "display" || board.about.builtIn?.display) return [];
	const dims = wiresOf(board).some((wire) => wire.part === "backlight");
	return [
		[dims ? "VCC" : "VCC and BLK (LED)", "3V3"],
		["GND", "GND"],
	];
}

/** Pads the cells, so that the columns line up. */
export function aligned(table: Table): Table {
	const widths = table[0].map((_, i) => Math.max(...table.map((row) => row[i].length)));
	return table.map((row) => row.map((cell, i) => cell.padEnd(widths[i])));
}

export function plain(table: Table): string {
	return aligned(table)
		.map((row) => row.join("  ").trimEnd())
		.join("\n");
}
