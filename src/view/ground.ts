import { colors } from "../../resources/palette";
import { Bar } from "../engine/video/bar";
import type { Box } from "../engine/video/box";
import type { Canvas, Scene } from "../engine/video/canvas";
import type { Game } from "../game/game";

/** The line that the cannon stands on. It turns red at a death, and shows a weapon's time. */
export class Ground implements Scene {
	readonly top: number;
	readonly #game: Game;
	readonly #line: Bar;
	readonly #glow: Bar;

	constructor(game: Game, canvas: Canvas) {
		const { width } = canvas;
		const y = game.rules.groundY;
		this.top = y - 1;
		this.#game = game;
		this.#line = new Bar(canvas, { x: 0, y, width, height: 1 });
		this.#glow = new Bar(canvas, { x: 0, y: this.top, width, height: 3 });
	}

	/** For when the game's tally or its phase has changed. */
	recolor(): void {
		this.#line.show(1, 1, this.#game.sector?.ground ?? colors.ground);
		this.update();
	}

	update(): void {
		const { phase, pickups } = this.#game;
		if (phase === "dying") this.#glow.show(1, 1, colors.red);
		else if (pickups?.weapon) {
			this.#glow.show(pickups.weaponTicks, pickups.rule.weaponTicks, pickups.weapon.sprite.color);
		} else if (this.#glow.right) this.#glow.show(0, 1, colors.red);
	}

	paint(box: Box): void {
		this.#line.paint(box);
		this.#glow.paint(box);
	}
}
