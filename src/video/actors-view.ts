import type { Sprite } from "../game/sprite";
import { MAX_ACTORS, type Actor, type Stage } from "../game/stage";
import type { Canvas } from "./canvas";

/** What one place on the stage looks like on the screen. */
export class Shown {
	top = 0;
	next: Shown | null = null;
	bottom = 0;
	left = 0;
	right = 0;
	sprite: Sprite | null = null;
}

/** Moves this short are covered by one rectangle, with the old place and the new. */
const NEAR = 16;

/** Follows the cannon, the saucer, the projectiles and the explosions. The canvas draws them. */
export class ActorsView {
	/** A chain of the places in use: on XS that is walked in half the time of an array. */
	first: Shown | null = null;
	readonly #canvas: Canvas;
	readonly #stage: Stage;
	#count = 0;
	readonly #places: Shown[] = [];

	constructor(stage: Stage, canvas: Canvas) {
		this.#stage = stage;
		this.#canvas = canvas;
		for (let i = 0; i < MAX_ACTORS; i++) this.#places.push(new Shown());
	}

	update(): void {
		if (this.#count !== this.#stage.count) this.#resize(this.#stage.count);
		let i = 0;
		let shown = this.first;
		for (; shown; shown = shown.next) {
			const actor = this.#stage.items[i++];
			const dx = (actor.x >> 16) - shown.left;
			const dy = (actor.y >> 16) - shown.top;
			if (actor.sprite !== shown.sprite) {
				this.#replace(shown, actor);
			} else if (dx) {
				if (dy || dx > NEAR || dx < -NEAR) this.#replace(shown, actor);
				else if (dx > 0)
					this.#canvas.repaint(
						(shown.left += dx) - dx,
						shown.top,
						(shown.right += dx),
						shown.bottom,
					);
				else
					this.#canvas.repaint(
						(shown.left += dx),
						shown.top,
						(shown.right += dx) - dx,
						shown.bottom,
					);
			} else if (dy > 0) {
				this.#canvas.repaint(shown.left, (shown.top += dy) - dy, shown.right, (shown.bottom += dy));
			} else if (dy) {
				this.#canvas.repaint(shown.left, (shown.top += dy), shown.right, (shown.bottom += dy) - dy);
			}
		}
	}

	#resize(count: number): void {
		const places = this.#places;
		while (this.#count > count) {
			const gone = places[--this.#count];
			if (this.#count) places[this.#count - 1].next = null;
			else this.first = null;
			gone.sprite = null;
			this.#canvas.repaint(gone.left, gone.top, gone.right, gone.bottom);
		}
		for (; this.#count < count; this.#count++) {
			if (this.#count) places[this.#count - 1].next = places[this.#count];
			else this.first = places[0];
		}
	}

	#replace(shown: Shown, actor: Actor): void {
		const { left, top, right, bottom, sprite } = shown;
		shown.sprite = actor.sprite;
		shown.right = (shown.left = actor.x >> 16) + actor.sprite.width;
		shown.bottom = (shown.top = actor.y >> 16) + actor.sprite.height;
		const touches =
			shown.left <= right && left <= shown.right && shown.top <= bottom && top <= shown.bottom;
		if (sprite && touches) {
			this.#canvas.repaint(
				Math.min(left, shown.left),
				Math.min(top, shown.top),
				Math.max(right, shown.right),
				Math.max(bottom, shown.bottom),
			);
			return;
		}
		if (sprite) this.#canvas.repaint(left, top, right, bottom);
		this.#canvas.repaint(shown.left, shown.top, shown.right, shown.bottom);
	}
}
