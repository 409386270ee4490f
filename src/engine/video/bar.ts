import { quotient } from "../fixed";
import { Box } from "./box";
import type { Area, Canvas, Scene } from "./canvas";
import type { Color } from "./display";

/** A gauge that fills its area from the left. It repaints only the part that has changed. */
export class Bar extends Box implements Scene {
	#color: Color = 0;
	readonly #width: number;
	readonly #canvas: Canvas;

	constructor(canvas: Canvas, { x, y, width, height }: Area) {
		super();
		this.set(x, y, x, y + height);
		this.#width = width;
		this.#canvas = canvas;
	}

	/** Any `amount` above 0 shows at least a pixel. */
	show(amount: number, full: number, color: Color): void {
		const before = this.right;
		this.right = this.left + (amount > 0 ? quotient(amount * this.#width + full - 1, full) : 0);
		if (this.right === before && color === this.#color) return;
		const left = color === this.#color ? Math.min(before, this.right) : this.left;
		this.#color = color;
		this.#canvas.repaint(left, this.top, Math.max(before, this.right), this.bottom);
	}

	paint(box: Box): void {
		if (!this.overlaps(box)) return;
		const { left, top, right, bottom } = this;
		this.#canvas.pen.fill(this.#color, left, top, right - left, bottom - top);
	}
}
