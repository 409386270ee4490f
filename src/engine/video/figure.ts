import { Box } from "./box";
import type { Canvas, Scene } from "./canvas";
import type { Color } from "./display";
import type { Sprite } from "./sprite";

/** Up to this many pixels, a step is covered by one rectangle. */
const SHORT_STEP = 16;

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
		if (sprite === this.#sprite && color === this.#color) {
			const dx = x - this.left;
			const dy = y - this.top;
			if (!dx) return dy ? this.#canvas.slideDown(this, dy) : undefined;
			if (!dy && dx < SHORT_STEP && dx > -SHORT_STEP) return this.#canvas.slideAcross(this, dx);
		}
		if (!this.#sprite) this.set(x, y, x, y);
		this.#sprite = sprite;
		this.#color = color;
		this.#canvas.move(this, x, y, x + sprite.width, y + sprite.height);
	}

	hide(): void {
		if (!this.#sprite) return;
		this.#sprite = null;
		this.#canvas.repaintBox(this);
	}

	paint(box: Box): void {
		if (this.overlaps(box)) this.draw();
	}

	draw(): void {
		if (this.#sprite) this.#canvas.pen.sprite(this.#sprite, this.left, this.top, this.#color);
	}
}
