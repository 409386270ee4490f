import { smallFace } from "../../resources/font";
import { colors } from "../../resources/palette";
import { small } from "../../resources/sprites";
import { FIELD } from "../engine/field";
import type { Box } from "../engine/video/box";
import type { Canvas } from "../engine/video/canvas";
import { digitsIn } from "../engine/video/pen";
import { widthOf } from "../engine/video/typeface";
import type { Game } from "../game/game";

export const SCORE_LINE_HEIGHT = 12;
const Y = 3;
const MARGIN = 4;
/** The wave stands between these; the score is to their left and the lives to their right. */
const WAVE_LEFT = 66;
const WAVE_RIGHT = 174;
const NAME_CHARACTERS = 18;
const MAX_LIFE_ICONS = 4;

/** The top line: score, wave and lives. */
export class ScoreLine {
	/** The game's `tally` that is on the screen. */
	#tally = -1;
	#score = -1;
	#wave = -1;
	#lives = -1;
	readonly #game: Game;
	readonly #canvas: Canvas;
	readonly #player: string;

	/** `player` is two characters to show before the score, such as "P2". */
	constructor(game: Game, canvas: Canvas, player: string) {
		this.#game = game;
		this.#canvas = canvas;
		this.#player = player;
	}

	update(): void {
		const game = this.#game;
		if (this.#tally === game.tally) return;
		this.#tally = game.tally;
		if (game.score !== this.#score) {
			this.#score = game.score;
			this.#canvas.repaint(MARGIN, Y, WAVE_LEFT, Y + smallFace.height);
		}
		if (game.wave !== this.#wave) {
			this.#wave = game.wave;
			this.#canvas.repaint(WAVE_LEFT, Y, WAVE_RIGHT, Y + smallFace.height);
		}
		if (game.lives !== this.#lives) {
			this.#lives = game.lives;
			this.#canvas.repaint(WAVE_RIGHT, 0, FIELD, SCORE_LINE_HEIGHT);
		}
	}

	paint(box: Box): void {
		if (box.top >= SCORE_LINE_HEIGHT) return;
		const { left, right } = box;
		if (left < WAVE_LEFT) this.#paintScore();
		if (left < WAVE_RIGHT && right > WAVE_LEFT) this.#paintWave();
		if (right > WAVE_RIGHT) this.#paintLives();
	}

	#paintScore(): void {
		const { pen } = this.#canvas;
		const { score } = this.#game;
		if (this.#player) pen.text(this.#player, 2, smallFace, colors.cyan, MARGIN, Y);
		const x = MARGIN + (this.#player ? 3 * smallFace.advance : 0);
		pen.number(score, Math.max(4, digitsIn(score)), smallFace, colors.white, x, Y);
	}

	#paintWave(): void {
		const { pen } = this.#canvas;
		const { formation, rules, wave } = this.#game;
		const { name, nameLength } = formation.layout;
		if (name) {
			const length = Math.min(nameLength, NAME_CHARACTERS);
			pen.text(name, length, smallFace, colors.grey, (FIELD - widthOf(length, smallFace)) >> 1, Y);
		} else if (rules.waves.length > 1) {
			const x = (FIELD - widthOf(5 + digitsIn(wave), smallFace)) >> 1;
			pen.text("WAVE", 4, smallFace, colors.grey, x, Y);
			pen.number(wave, digitsIn(wave), smallFace, colors.grey, x + 5 * smallFace.advance, Y);
		}
	}

	#paintLives(): void {
		const { pen } = this.#canvas;
		const { lives } = this.#game;
		const pitch = small.cannon.width + 3;
		const right = FIELD - MARGIN + 3;
		const icons = lives > MAX_LIFE_ICONS ? 1 : lives;
		for (let life = 1; life <= icons; life++) pen.sprite(small.cannon, right - life * pitch, Y - 1);
		if (icons < lives) pen.number(lives, 2, smallFace, colors.green, right - 2 * pitch, Y);
	}
}
