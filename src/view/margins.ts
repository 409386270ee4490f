import { smallFace } from "../../resources/font";
import { colors } from "../../resources/palette";
import type { Box } from "../engine/video/box";
import type { Scene } from "../engine/video/canvas";
import type { Color } from "../engine/video/display";
import { Legend, NO_NUMBER } from "../engine/video/legend";
import { BLANK, type Presenter } from "../engine/video/presenter";
import type { Surround } from "../engine/video/surround";
import type { Game } from "../game/game";
import { colorOfPlayer, highest, leads, type Standing } from "./standing";

/** Room for a heading and six digits. */
const PLAQUE_WIDTH = 6 * smallFace.advance;
const PLAQUE_HEIGHT = 2 * smallFace.height + 4;
const SIDE_TOP = 24;
const SIDE_PITCH = 40;

/** A heading over a number. */
class Plaque {
	readonly heading: Legend;
	readonly figure: Legend;

	constructor({ canvas }: Presenter, x: number, y: number) {
		this.heading = new Legend(canvas, smallFace, "centre", x, y);
		this.figure = new Legend(canvas, smallFace, "centre", x, y + PLAQUE_HEIGHT - smallFace.height);
	}

	show(heading: string, value: number, color: Color): void {
		this.heading.show(heading, NO_NUMBER, colors.grey);
		this.figure.show("", value, color);
	}
}

/** The plaques on one part of the surround. */
class Wall implements Scene {
	readonly part: Presenter;
	readonly #plaques: Plaque[] = [];

	constructor(part: Presenter) {
		this.part = part;
	}

	hang(x: number, y: number): Plaque {
		const plaque = new Plaque(this.part, x, y);
		this.#plaques.push(plaque);
		return plaque;
	}

	paint(box: Box): void {
		for (let i = 0; i < this.#plaques.length; i++) {
			this.#plaques[i].heading.paint(box);
			this.#plaques[i].figure.paint(box);
		}
	}
}

/** The best score, the wave and the other player's score, in what the field leaves of the screen. */
export class Margins {
	readonly #game: Game;
	readonly #standing: Standing;
	readonly #walls: readonly Wall[];
	readonly #best: Plaque;
	readonly #wave: Plaque;
	readonly #other: Plaque;

	static fit({ left, below }: Surround, stripTaken: boolean): boolean {
		return (
			left.canvas.width >= PLAQUE_WIDTH || (!stripTaken && below.canvas.height >= PLAQUE_HEIGHT)
		);
	}

	constructor(game: Game, surround: Surround, standing: Standing) {
		const side = surround.left.canvas.width;
		this.#game = game;
		this.#standing = standing;
		if (side >= PLAQUE_WIDTH) {
			const [left, right] = (this.#walls = [new Wall(surround.left), new Wall(surround.right)]);
			this.#best = left.hang(side >> 1, SIDE_TOP);
			this.#other = left.hang(side >> 1, SIDE_TOP + SIDE_PITCH);
			this.#wave = right.hang(side >> 1, SIDE_TOP);
		} else {
			const [below] = (this.#walls = [new Wall(surround.below)]);
			const { width, height } = below.part.canvas;
			const y = (height - PLAQUE_HEIGHT) >> 1;
			this.#best = below.hang(PLAQUE_WIDTH, y);
			this.#wave = below.hang(width >> 1, y);
			this.#other = below.hang(width - PLAQUE_WIDTH, y);
		}
	}

	enter(): void {
		for (const wall of this.#walls) wall.part.cut(wall, BLANK);
	}

	/** For when the game's tally has changed. */
	recount(): void {
		const { score, wave } = this.#game;
		const { player, otherScore } = this.#standing;
		const best = highest(score, this.#standing);
		this.#wave.show("WAVE", wave, colors.white);
		if (best !== undefined) {
			this.#best.show("BEST", best, leads(score, this.#standing) ? colors.yellow : colors.white);
		}
		if (player && otherScore !== undefined) {
			this.#other.show(player === 1 ? "P2" : "P1", otherScore, colorOfPlayer(3 - player));
		}
	}
}
