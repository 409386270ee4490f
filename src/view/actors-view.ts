import { boldBomb } from "../../resources/decoration";
import { toInt } from "../engine/fixed";
import type { Box } from "../engine/video/box";
import type { Canvas, Scene } from "../engine/video/canvas";
import { Figure } from "../engine/video/figure";
import type { Game } from "../game/game";
import { NO_TINT, type Actor, type Stage } from "../game/stage";

/** The bold picture is centred on the bomb, and ends where it does. */
function showBomb(figure: Figure, { x, y, sprite }: Actor): void {
	const top = toInt(y);
	const look = boldBomb[(top >> 3) & 1];
	figure.show(look, toInt(x) - (look.width >> 1), top + sprite.height - look.height);
}

/** Whatever is on the stage: the cannon, the saucer, the projectiles and the explosions. */
export class ActorsView implements Scene {
	/** One for each place on the stage. The first `#count` are in use. */
	readonly #figures: readonly Figure[];
	#count = 0;
	readonly #stage: Stage;
	readonly #bombs: readonly Actor[];

	constructor({ stage, bombs }: Game, canvas: Canvas) {
		this.#bombs = bombs.items;
		this.#figures = stage.items.map(() => new Figure(canvas));
		this.#stage = stage;
	}

	update(): void {
		const { items, count } = this.#stage;
		while (this.#count > count) this.#figures[--this.#count].hide();
		this.#count = count;
		for (let i = 0; i < count; i++) {
			const { sprite, x, y, tint } = items[i];
			const figure = this.#figures[i];
			if (sprite.width === 1 && this.#bombs.includes(items[i])) showBomb(figure, items[i]);
			else figure.show(sprite, toInt(x), toInt(y), tint === NO_TINT ? sprite.color : tint);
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
