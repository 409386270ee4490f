import { smallFace } from "../../resources/font";
import { colors } from "../../resources/palette";
import { small } from "../../resources/sprites";
import { SQUARE } from "../engine/field";
import { Bar } from "../engine/video/bar";
import type { Box } from "../engine/video/box";
import type { Canvas, Scene } from "../engine/video/canvas";
import { Legend, NO_NUMBER, type Anchor } from "../engine/video/legend";
import { digitsIn } from "../engine/video/pen";
import type { Game } from "../game/game";
import { colorOfPlayer, highest, leads, nameOfPlayer, type Standing } from "./standing";

const FIRST_Y = 3;
const SECOND_Y = 13;
export const SCORE_LINE_HEIGHT = SECOND_Y + smallFace.height;
const MARGIN = 4;
const SCORE_DIGITS = 4;
const NAME_CHARACTERS = 18;
const LIFE_PITCH = small.cannon.width + 3;

/** Where a legend stands. */
type Place = readonly [anchor: Anchor, x: number, y: number];

/**
 * Only the square field has room for the wave. On the others the best score takes its place, unless
 * a narrow first line has "P1" in it too.
 */
function placesOn(
	width: number,
	height: number,
	twoPlayers: boolean,
): { wave?: Place; best: Place; multiplier: Place } {
	const middle = width >> 1;
	const belowLives: Place = ["right", width - MARGIN, SECOND_Y];
	const belowMiddle: Place = ["centre", middle, SECOND_Y];
	if (width === SQUARE.width && height === SQUARE.height) {
		return { wave: ["centre", middle, FIRST_Y], best: belowLives, multiplier: belowMiddle };
	}
	if (width < SQUARE.width && twoPlayers) {
		return { best: belowLives, multiplier: ["centre", middle + 16, FIRST_Y] };
	}
	return { best: ["centre", middle + 6, FIRST_Y], multiplier: belowMiddle };
}

/** The top of the field: the scores, the wave, the lives, the multiplier and a boss's health. */
export class ScoreLine implements Scene {
	readonly #game: Game;
	readonly #canvas: Canvas;
	readonly #standing: Standing;
	readonly #score: Legend;
	readonly #wave: Legend | null;
	readonly #best: Legend;
	readonly #other: Legend | null;
	readonly #multiplier: Legend | null;
	readonly #bossHealth: Bar | null;
	#lives = 0;
	#shownMultiplier = 1;
	#shownHealth = 0;
	readonly #maxIcons: number;

	constructor(game: Game, canvas: Canvas, standing: Standing) {
		const { width, height } = canvas;
		const places = placesOn(width, height, standing.player !== undefined);
		const legend = (place: Place, digits = 1): Legend =>
			new Legend(canvas, smallFace, ...place, digits);
		this.#game = game;
		this.#canvas = canvas;
		this.#standing = standing;
		this.#maxIcons = width < SQUARE.width ? 1 : 4;
		this.#score = legend(["left", MARGIN, FIRST_Y], SCORE_DIGITS);
		this.#other = standing.player ? legend(["left", MARGIN, SECOND_Y], SCORE_DIGITS) : null;
		this.#wave = places.wave ? legend(places.wave) : null;
		this.#best = legend(places.best);
		this.#multiplier = game.scoring && legend(places.multiplier);
		this.#bossHealth = game.boss && new Bar(canvas, { x: 0, y: 0, width, height: 2 });
	}

	/** For when the game's tally has changed. */
	recount(): void {
		const { score, lives } = this.#game;
		const { player, otherScore } = this.#standing;
		const best = highest(score, this.#standing);
		if (player) this.#score.show(nameOfPlayer(player), score, colorOfPlayer(player));
		else this.#score.show("", score, colors.white);
		if (player && otherScore !== undefined) {
			this.#other?.show(nameOfPlayer(3 - player), otherScore, colors.grey);
		}
		if (best !== undefined) {
			this.#best.show("HI ", best, leads(score, this.#standing) ? colors.yellow : colors.grey);
		}
		if (this.#wave) this.#showWave(this.#wave);
		if (lives === this.#lives) return;
		this.#lives = lives;
		this.#canvas.repaint(this.#livesLeft, FIRST_Y - 1, this.#canvas.width, SECOND_Y - 1);
	}

	update(): void {
		const scoring = this.#game.scoring;
		const boss = this.#game.boss;
		if (boss && boss.health !== this.#shownHealth) {
			this.#shownHealth = boss.health;
			this.#bossHealth?.show(boss.health, boss.fullHealth, colors.red);
		}
		if (!scoring || scoring.multiplier === this.#shownMultiplier) return;
		this.#shownMultiplier = scoring.multiplier;
		if (scoring.multiplier > 1) this.#multiplier?.show("X", scoring.multiplier, colors.orange);
		else this.#multiplier?.hide();
	}

	paint(box: Box): void {
		this.#score.paint(box);
		this.#wave?.paint(box);
		this.#best.paint(box);
		this.#other?.paint(box);
		this.#multiplier?.paint(box);
		this.#bossHealth?.paint(box);
		if (box.right > this.#livesLeft) this.#paintLives();
	}

	get #livesLeft(): number {
		return this.#canvas.width - MARGIN - Math.max(2, this.#maxIcons) * LIFE_PITCH;
	}

	#showWave(legend: Legend): void {
		const { formation, rules, wave } = this.#game;
		const { name } = formation.layout;
		if (name) legend.show(name, NO_NUMBER, colors.grey, NAME_CHARACTERS);
		else if (rules.waves.length > 1) legend.show("WAVE ", wave, colors.grey);
	}

	/** A cannon for each, or one and a number. */
	#paintLives(): void {
		const { pen, width } = this.#canvas;
		const lives = this.#lives;
		const right = width - MARGIN + 3;
		const icons = lives > this.#maxIcons ? 1 : lives;
		for (let life = 1; life <= icons; life++) {
			pen.sprite(small.cannon, right - life * LIFE_PITCH, FIRST_Y - 1);
		}
		if (icons === lives) return;
		const digits = digitsIn(lives);
		const x = right - LIFE_PITCH - 1 - digits * smallFace.advance;
		pen.number(lives, digits, smallFace, colors.green, x, FIRST_Y);
	}
}
