import type { Sprite } from "../game/sprite";
import { MAX_ACTORS, type Stage } from "../game/stage";
import type { Canvas, Layer } from "./canvas";

/** What one place on the stage looks like on the screen. */
class Shown {
	top = 0;
	bottom = 0;
	left = 0;
	right = 0;
	sprite: Sprite | null = null;
}

/** Draws the cannon, the saucer, the projectiles and the explosions. */
export class ActorsView implements Layer {
	#count = 0;
	readonly #shown: Shown[] = [];
	readonly #canvas: Canvas;
	readonly #stage: Stage;

	constructor(stage: Stage, canvas: Canvas) {
		this.#stage = stage;
		this.#canvas = canvas;
		for (let i = 0; i < MAX_ACTORS; i++) this.#shown.push(new Shown());
	}

	update(): void {
		const { items, count } = this.#stage;
		const canvas = this.#canvas;
		while (this.#count > count) {
			const gone = this.#shown[--this.#count];
			gone.sprite = null;
			canvas.repaint(gone.left, gone.top, gone.right, gone.bottom);
		}
		this.#count = count;

		for (let i = 0; i < count; i++) {
			const actor = items[i];
			const shown = this.#shown[i];
			const x = actor.x >> 16;
			const y = actor.y >> 16;
			if (y === shown.top && x === shown.left && actor.sprite === shown.sprite) continue;

			const { left, top, right, bottom, sprite } = shown;
			shown.sprite = actor.sprite;
			shown.left = x;
			shown.top = y;
			shown.right = x + actor.sprite.width;
			shown.bottom = y + actor.sprite.height;
			// After a small move, one rectangle covers the old place and the new.
			if (sprite && x <= right && left <= shown.right && y <= bottom && top <= shown.bottom) {
				canvas.repaint(
					x < left ? x : left,
					y < top ? y : top,
					shown.right > right ? shown.right : right,
					shown.bottom > bottom ? shown.bottom : bottom,
				);
			} else {
				if (sprite) canvas.repaint(left, top, right, bottom);
				canvas.repaint(x, y, shown.right, shown.bottom);
			}
		}
	}

	paint(left: number, top: number, right: number, bottom: number): void {
		for (let i = 0; i < this.#count; i++) {
			const it = this.#shown[i];
			if (it.top < bottom && it.bottom > top && it.left < right && it.right > left && it.sprite) {
				this.#canvas.pen.sprite(it.sprite, it.left, it.top);
			}
		}
	}
}
