import { Box } from "./box";
import type { Canvas, Scene } from "./canvas";
import type { Color } from "./display";
import type { Sprite } from "./sprite";

/** A sprite on a canvas. It remembers where it is, and repaints only when that changes. */
export class Figure extends Box implements Scene {
	#sprite: Sprite | null = null;
	#color: Color = 0;
	readonly #canvas: Canvas;

	constructor(canvas: Canvas) {
		super();
		this.#canvas = canvas;
	}

	/** `color` is for its bottom layer. */
	show(sprite: Sprite, x: number, y: number, color: Color = sprite.color): void {
		const old = this.#sprite;
		if (y === this.top && x === this.left && sprite === old && color === this.#color) return;
		this.#sprite = sprite;
		this.#color = color;
		if (!old) this.set(x, y, x, y);
		this.#canvas.move(this, x, y, x + sprite.width, y + sprite.height);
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
