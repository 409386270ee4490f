import { boldFace, smallFace } from "../../resources/font";
import { colors } from "../../resources/palette";
import { quotient } from "../engine/fixed";
import { Box } from "../engine/video/box";
import type { Canvas, Scene } from "../engine/video/canvas";
import { Legend, NO_NUMBER } from "../engine/video/legend";
import type { Game } from "../game/game";
import type { Scoring } from "../game/scoring";

const LINES = 3;
const LINE_PITCH = 10;
const HEIGHT = boldFace.height + LINES * LINE_PITCH;

type Occasion = "none" | "ready" | "cleared" | "death";

function occasionOf({ phase, cannon, formation, boss, lives }: Game): Occasion {
	if (phase === "dying" && lives) return "death";
	if (phase !== "ready" || !cannon.present) return "none";
	return formation.count || boss?.health ? "ready" : "cleared";
}

/** What a game says between its bouts of play: a headline and a few lines, over the bunkers. */
export class Caption implements Scene {
	showing = false;
	#occasion: Occasion = "none";
	readonly #game: Game;
	readonly #bounds: Box;
	readonly #headline: Legend;
	readonly #lines: Legend[] = [];
	readonly #lineLength: number;

	constructor(game: Game, canvas: Canvas) {
		const middle = canvas.width >> 1;
		const bottom = game.bunkers.rule.y - 2;
		this.#game = game;
		this.#bounds = new Box().set(0, bottom - HEIGHT, canvas.width, bottom);
		this.#headline = new Legend(canvas, boldFace, "centre", middle, 0);
		for (let i = 0; i < LINES; i++)
			this.#lines.push(new Legend(canvas, smallFace, "centre", middle, 0));
		this.#lineLength = quotient(canvas.width, smallFace.advance);
	}

	/** For when the game's tally or its phase has changed. */
	update(): void {
		const occasion = occasionOf(this.#game);
		if (occasion === this.#occasion) return;
		this.#headline.hide();
		for (let i = 0; i < LINES; i++) this.#lines[i].hide();
		this.#occasion = occasion;
		this.showing = occasion !== "none";
		if (occasion === "ready") this.#announce();
		else if (occasion === "cleared") this.#congratulate(this.#game.scoring);
		else if (occasion === "death") this.#mourn(this.#game.lives);
	}

	paint(box: Box): void {
		if (!box.overlaps(this.#bounds)) return;
		this.#headline.paint(box);
		for (let i = 0; i < LINES; i++) this.#lines[i].paint(box);
	}

	#announce(): void {
		const { formation, boss, wave } = this.#game;
		const { name } = formation.layout;
		this.#makeRoom(1);
		if (boss?.health) this.#headline.show("WARNING", NO_NUMBER, colors.red);
		else this.#headline.show("GET READY", NO_NUMBER, colors.cyan);
		if (name) this.#lines[0].show(name, NO_NUMBER, colors.white, this.#lineLength);
		else this.#lines[0].show("WAVE ", wave, colors.white);
	}

	#congratulate(scoring: Scoring | null): void {
		this.#makeRoom(scoring ? LINES : 0);
		this.#headline.show(scoring ? "STAGE CLEAR!" : "WAVE CLEAR!", NO_NUMBER, colors.green);
		if (!scoring) return;
		this.#showBonus(0, "ACCURACY +", scoring.accuracyBonus);
		this.#showBonus(1, "SPEED +", scoring.speedBonus);
		this.#showBonus(2, "UNHARMED +", scoring.flawlessBonus);
	}

	#showBonus(line: number, text: string, points: number): void {
		this.#lines[line].show(text, points, points ? colors.yellow : colors.grey);
	}

	#mourn(lives: number): void {
		this.#makeRoom(0);
		if (lives === 1) this.#headline.show("LAST LIFE", NO_NUMBER, colors.red);
		else this.#headline.show("LIVES LEFT: ", lives, colors.red);
	}

	/** It stands as low as it can, since the aliens are above. */
	#makeRoom(lines: number): void {
		const top = this.#bounds.top + (LINES - lines) * LINE_PITCH;
		this.#headline.y = top;
		for (let i = 0; i < lines; i++) this.#lines[i].y = top + boldFace.height + 3 + i * LINE_PITCH;
	}
}
