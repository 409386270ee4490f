// Draws a board's wiring on the common 30-pin DevKit, seen from above with its USB port at the bottom.
import type { BoardDescription } from "./catalogue";
import { supplies } from "./tables";
import { wiresOf } from "./wires";

const LEFT_PINS = "EN 36 39 34 35 32 33 25 26 27 14 12 13 GND 5V".split(" ");
const RIGHT_PINS = "23 22 1 3 21 19 18 5 17 16 4 2 15 GND 3V3".split(" ");
const [AMPLIFIER, BOARD_LEFT, BOARD_RIGHT, DISPLAY, WIDTH, HEIGHT] = [150, 370, 530, 650, 850, 520];
const INK = "#1f2328";
const SIGNAL_COLORS = ["#0969da", "#1a7f37", "#bc4c00", "#8250df", "#bf3989", "#1b7c83", "#9a6700"];

const rowY = (row: number): number => 90 + 26 * row;

export function drawDevKit(board: BoardDescription): string {
	const wires = wiresOf(board);
	const ends = (part: string): [string, string][] => [
		...wires
			.filter((it) => it.part === part)
			.map((it): [string, string] => [it.signal, `${it.pin}`]),
		...supplies(part, board),
	];
	const shapes = [
		box(0, 0, WIDTH, HEIGHT, "#ffffff"),
		box(20, 70, AMPLIFIER - 20, 410, "#ece3fb"),
		text(85, 58, "MAX98357A", "middle"),
		box(BOARD_LEFT, 70, BOARD_RIGHT - BOARD_LEFT, 410, "#dde3ea"),
		text(450, 58, "ESP32 DevKit", "middle"),
		box(425, 466, 50, 28, "#afb8c1"),
		text(450, 480, "USB", "middle"),
		box(DISPLAY, 70, WIDTH - 20 - DISPLAY, 410, "#d8ecff"),
		text(740, 58, board.about.display ?? "", "middle"),
		...LEFT_PINS.map((pin, row) =>
			text(BOARD_LEFT + 12, rowY(row), pin === "5V" ? "VIN (5V)" : pin),
		),
		...RIGHT_PINS.map((pin, row) => text(BOARD_RIGHT - 12, rowY(row), pin, "end")),
		...ends("display").flatMap(([signal, pin], i) => {
			const y = rowY(rowOf(RIGHT_PINS, pin));
			return [
				wire(BOARD_RIGHT, y, `H${DISPLAY}`, DISPLAY, y, color(pin, i)),
				text(DISPLAY + 12, y, signal),
			];
		}),
		...ends("amplifier").flatMap(([signal, pin], i) => toAmplifier(signal, pin, color(pin, i + 4))),
		...ends("button").flatMap(([signal, pin]) => button(signal, rowY(rowOf(LEFT_PINS, pin)))),
	];
	const svg = `xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH}"`;
	return `<svg ${svg} font-family="sans-serif" font-size="14">\n${shapes.join("\n")}\n</svg>\n`;
}

function toAmplifier(signal: string, pin: string, stroke: string): string[] {
	const isNear = LEFT_PINS.includes(pin);
	const y = rowY(isNear ? rowOf(LEFT_PINS, pin) : 0);
	const overTheBoard = `h30 V28 H${AMPLIFIER + 60} V${y} H${AMPLIFIER}`;
	return [
		isNear
			? wire(BOARD_LEFT, y, `H${AMPLIFIER}`, AMPLIFIER, y, stroke)
			: wire(BOARD_RIGHT, rowY(rowOf(RIGHT_PINS, pin)), overTheBoard, AMPLIFIER, y, stroke),
		text(AMPLIFIER - 12, y, signal, "end"),
	];
}

/** An open switch, with its far leg marked GND. */
function button(name: string, y: number): string[] {
	return [
		wire(BOARD_LEFT, y, "h-70 l-28 -11 m-2 11 h-40", BOARD_LEFT - 140, y, INK),
		text(BOARD_LEFT - 36, y - 11, name, "middle"),
		text(BOARD_LEFT - 150, y, "GND", "end"),
	];
}

function rowOf(side: string[], pin: string): number {
	if (!side.includes(pin)) throw new Error(`the diagram has no route to pin ${pin}`);
	return side.indexOf(pin);
}

function color(pin: string, index: number): string {
	return pin === "GND"
		? INK
		: pin.includes("V")
			? "#cf222e"
			: SIGNAL_COLORS[index % SIGNAL_COLORS.length];
}

function wire(
	x: number,
	y: number,
	route: string,
	toX: number,
	toY: number,
	stroke: string,
): string {
	const dots = `<circle cx="${x}" cy="${y}" r="4"/><circle cx="${toX}" cy="${toY}" r="4"/>`;
	return `<g fill="${stroke}"><path d="M${x} ${y} ${route}" fill="none" stroke="${stroke}" stroke-width="2.5"/>${dots}</g>`;
}

function box(x: number, y: number, width: number, height: number, fill: string): string {
	return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="8" fill="${fill}"/>`;
}

function text(x: number, y: number, words: string, anchor = "start"): string {
	return `<text x="${x}" y="${y + 5}" text-anchor="${anchor}" fill="${INK}">${words}</text>`;
}
