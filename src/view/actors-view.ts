import type { Canvas } from "../engine/video/canvas";
import type { Sprite } from "../engine/video/sprite";
import { MAX_ACTORS, type Actor, type Stage } from "../game/stage";

/** What one place on the stage looks like on the screen. */
class Shown {
	left = 0;
	right = 0;
	next: Shown | null = null;
	top = 0;
	bottom = 0;
	actor!: Actor;
	/** Null until it is first drawn, and until then its box is empty. */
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
	#revision = -1;
	#count = 0;
	readonly #places: Shown[] = [];

	constructor(stage: Stage, canvas: Canvas) {
		this.#stage = stage;
		this.#canvas = canvas;
		for (let i = 0; i < MAX_ACTORS; i++) this.#places.push(new Shown());
	}

	update(): void {
		if (this.#revision !== this.#stage.revision) this.#recast();
		const canvas = this.#canvas;
		let shown = this.first;
		let actor: Actor;
		let dx: number;
		let dy: number;
		if (!shown) return;
		do {
			actor = shown.actor;
			dy = (actor.y >> 16) - shown.top;
			if (actor.sprite !== shown.sprite) {
				this.#replace(shown, actor);
			} else if ((dx = (actor.x >> 16) - shown.left)) {
				if (dy || dx > NEAR || dx < -NEAR) this.#replace(shown, actor);
				else if (dx > 0)
					canvas.repaint((shown.left += dx) - dx, shown.top, (shown.right += dx), shown.bottom);
				else canvas.repaint((shown.left += dx), shown.top, (shown.right += dx) - dx, shown.bottom);
			} else if (dy) {
				if (dy > 0)
					canvas.repaint(shown.left, (shown.top += dy) - dy, shown.right, (shown.bottom += dy));
				else canvas.repaint(shown.left, (shown.top += dy), shown.right, (shown.bottom += dy) - dy);
			}
		} while ((shown = shown.next));
	}

	/** Gives each place its actor again, and erases the places that are left over. */
	#recast(): void {
		const { items, count, revision } = this.#stage;
		let i = count;
		this.first = null;
		while (i--) {
			const shown = this.#places[i];
			shown.actor = items[i];
			shown.next = this.first;
			this.first = shown;
		}
		while (this.#count > count) {
			const gone = this.#places[--this.#count];
			this.#canvas.repaint(gone.left, gone.top, gone.right, gone.bottom);
			gone.sprite = null;
			gone.right = 0;
		}
		this.#count = count;
		this.#revision = revision;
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
