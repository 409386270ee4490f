import { codeAt } from "../code-at";
import { Box } from "./box";
import type { Canvas, Scene } from "./canvas";
import type { Color } from "./display";
import { digitsIn } from "./pen";
import { widthOf, type Face } from "./typeface";

/** For a legend of words alone. */
export const NO_NUMBER = -1;

/** Which part of a legend stands at its `x`. */
export type Anchor = "left" | "centre" | "right";

/** On XS `text.length` wraps the text in a new object. */
function lengthOf(text: string): number {
	let length = 0;
	while (codeAt(text, length) >= 0) length++;
	return length;
}

/** Words and then a number, such as a score. It repaints when they change, and allocates nothing. */
export class Legend extends Box implements Scene {
	/** Where it stands from the next `show` that changes it. */
	x: number;
	y: number;
	#text = "";
	#length = 0;
	#value = NO_NUMBER;
	#digits = 0;
	#color: Color = 0;
	readonly #canvas: Canvas;
	readonly #face: Face;
	readonly #anchor: Anchor;
	readonly #minDigits: number;

	constructor(canvas: Canvas, face: Face, anchor: Anchor, x: number, y: number, minDigits = 1) {
		super();
		this.x = x;
		this.y = y;
		this.#canvas = canvas;
		this.#face = face;
		this.#anchor = anchor;
		this.#minDigits = minDigits;
	}

	/** Words past `maxLength` are cut. */
	show(text: string, value: number, color: Color, maxLength: number = 255): void {
		const sameText = text === this.#text;
		if (sameText && value === this.#value && color === this.#color && this.y === this.top) return;
		if (!sameText) this.#length = Math.min(maxLength, lengthOf(text));
		this.#text = text;
		this.#value = value;
		this.#digits = value === NO_NUMBER ? 0 : Math.max(this.#minDigits, digitsIn(value));
		this.#color = color;
		const width = widthOf(this.#length + this.#digits, this.#face);
		const left =
			this.x - (this.#anchor === "left" ? 0 : this.#anchor === "right" ? width : width >> 1);
		this.#canvas.move(this, left, this.y, left + width, this.y + this.#face.height);
	}

	hide(): void {
		if (this.#length || this.#digits) this.show("", NO_NUMBER, 0);
	}

	paint(box: Box): void {
		if (!this.overlaps(box)) return;
		const { pen } = this.#canvas;
		const face = this.#face;
		const numberX = this.left + this.#length * face.advance;
		if (box.left < numberX)
			pen.text(this.#text, this.#length, face, this.#color, this.left, this.top);
		if (box.right > numberX)
			pen.number(this.#value, this.#digits, face, this.#color, numberX, this.top);
	}
}
