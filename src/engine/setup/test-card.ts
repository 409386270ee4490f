import type * as Piu from "piu/MC";
import { frozen } from "../frozen";
import { ink, Lettering, type Font } from "./lettering";

const WHITE = 0xffff;
const BLACK = 0x0000;

/** Pure colours, not the game's, so that each lights one part of the panel. */
const SWATCHES = frozen([
	{ name: "RED", fill: 0xf800, text: WHITE },
	{ name: "GREEN", fill: 0x07e0, text: BLACK },
	{ name: "BLUE", fill: 0x001f, text: WHITE },
	{ name: "WHITE", fill: WHITE, text: BLACK },
	{ name: "BLACK", fill: BLACK, text: WHITE },
]);

const ARROW_HALF_WIDTH = 9;

export const EDGES = frozen({ left: 0, right: 0, top: 0, bottom: 0 });

/** A fill with a line of one pixel round it. Piu picks from a list of colours by `state`. */
export function outlined(fill: string | string[], stroke: string | string[]): Piu.Skin {
	return new Skin({ fill, stroke, borders: { left: 1, right: 1, top: 1, bottom: 1 } });
}

export function swatches(font: Font, height: number): Piu.Content {
	const contents = SWATCHES.map(
		({ name, fill, text }) =>
			new Container(null, {
				left: 1,
				right: 1,
				top: 2,
				bottom: 2,
				skin: outlined(ink(fill), ink(WHITE)),
				contents: [new Lettering(font, "centre", EDGES).set(name, text).port],
			}),
	);
	return new Row(null, { left: 6, right: 6, height, contents });
}

class UpArrow {
	onDraw(port: Piu.Port): void {
		const color = ink(WHITE);
		for (let y = 0; y <= ARROW_HALF_WIDTH; y++) {
			port.fillColor(color, ARROW_HALF_WIDTH - y, y, 2 * y + 1, 1);
		}
		port.fillColor(color, ARROW_HALF_WIDTH - 2, 2, 5, port.height - 2);
	}
}

export function upArrow(font: Font): Piu.Content[] {
	return [
		new Lettering(font, "right", { ...EDGES, right: 36 }).set("UP", WHITE).port,
		new Port(null, {
			right: 14,
			top: 6,
			bottom: 4,
			width: 2 * ARROW_HALF_WIDTH + 1,
			behavior: new UpArrow(),
		}),
	];
}
