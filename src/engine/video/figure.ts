import { Box } from "./box";
import type { Canvas, Scene } from "./canvas";
import type { Color } from "./display";
import type { Sprite } from "./sprite";

/** A sprite on a canvas. It remembers where it is, and repaints only when that changes. */
export class Figure extends Box implements Scene {
	#sprite: Sprite | null = null;
	#color: Color = 0;
	readonly #canvas: Canvas;
	readonly #before: Box;

	/** Figures that are made in numbers can share one spare box. */
	constructor(canvas: Canvas, spare: Box = new Box()) {
		super();
		this.#canvas = canvas;
		this.#before = spare;
	}

	/** `color` is for its bottom layer. */
	show(sprite: Sprite, x: number, y: number, color: Color = sprite.color): void {
		const old = this.#sprite;
		if (y === this.top && x === this.left && sprite === old && color === this.#color) return;
		const before = this.#before.set(this.left, this.top, this.right, this.bottom);
		this.set(x, y, x + sprite.width, y + sprite.height);
		this.#sprite = sprite;
		this.#color = color;
		if (old) this.#canvas.repaintMove(before, this);
		else this.#canvas.repaintBox(this);
	}

	hide(): void {
		if (!this.#sprite) return;
		this.#sprite = null;
		this.#canvas.repaintBox(this);
	}

	paint(box: Box): void {
		if (!this.#sprite || !this.overlaps(box)) return;
		this.#canvas.pen.sprite(this.#sprite, this.left, this.top, this.#color);
	}
}
