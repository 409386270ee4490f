import { toInt } from "../engine/fixed";
import { Box } from "../engine/video/box";
import type { Canvas, Scene } from "../engine/video/canvas";
import { Figure } from "../engine/video/figure";
import { NO_TINT, type Stage } from "../game/stage";

/** Whatever is on the stage: the cannon, the saucer, the projectiles and the explosions. */
export class ActorsView implements Scene {
	/** One for each place on the stage. The first `#count` are in use. */
	readonly #figures: readonly Figure[];
	#count = 0;
	readonly #stage: Stage;

	constructor(stage: Stage, canvas: Canvas) {
		const spare = new Box();
		this.#figures = stage.items.map(() => new Figure(canvas, spare));
		this.#stage = stage;
	}

	update(): void {
		const { items, count } = this.#stage;
		while (this.#count > count) this.#figures[--this.#count].hide();
		this.#count = count;
		for (let i = 0; i < count; i++) {
			const { sprite, x, y, tint } = items[i];
			this.#figures[i].show(sprite, toInt(x), toInt(y), tint === NO_TINT ? sprite.color : tint);
		}
	}

	paint(box: Box): void {
		const figures = this.#figures;
		for (let i = 0; i < this.#count; i++) {
			// Most actors are narrow, so this settles it for nearly all of them.
			if (figures[i].left < box.right && figures[i].right > box.left) figures[i].paint(box);
		}
	}
}
