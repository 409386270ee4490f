import type { Field } from "../field";
import { plain } from "./canvas";
import type { Color } from "./display";
import type { Pen } from "./pen";
import { BLANK, placeOf, Presenter } from "./presenter";

/** What a field leaves of a larger screen. Any of the three parts may have no pixels at all. */
export class Surround {
	readonly left: Presenter;
	readonly right: Presenter;
	/** As wide as the screen. */
	readonly below: Presenter;

	constructor(pen: Pen, field: Field, color: Color) {
		const screen = pen.poco;
		const { x: left, width, height } = placeOf(field, screen.width);
		const background = plain(pen, color);
		const part = (x: number, y: number, right: number, bottom: number): Presenter =>
			new Presenter(pen, { x, y, width: right - x, height: bottom - y }, background);
		this.left = part(0, 0, left, height);
		this.right = part(left + width, 0, screen.width, height);
		this.below = part(0, height, screen.width, screen.height);
	}

	clear(): void {
		for (const part of [this.left, this.right, this.below]) part.cut(null, BLANK);
	}
}
