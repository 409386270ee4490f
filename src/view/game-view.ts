import { largeFace, smallFace } from "../../resources/font";
import { colors } from "../../resources/palette";
import { frozen } from "../engine/frozen";
import type { Box } from "../engine/video/box";
import type { Scene } from "../engine/video/canvas";
import type { Color } from "../engine/video/display";
import { label, panel, type Page } from "../engine/video/page";
import { BLANK } from "../engine/video/presenter";
import type { Game } from "../game/game";
import { ActorsView } from "./actors-view";
import { AliensView } from "./aliens-view";
import { BunkersView } from "./bunkers-view";
import type { Playfield } from "./playfield";
import { ScoreLine } from "./score-line";

/** A headline on a panel, in the middle of the playfield. */
export function banner(text: string, color: Color): Page {
	const headline = label(text, 112, color, { face: largeFace });
	return frozen([panel(104, headline.width + 24, 30, color), headline]);
}

const GET_READY = frozen([label("GET READY", 156, colors.cyan)]);
const WON = banner("YOU WIN!", colors.green);
const LOST = banner("GAME OVER", colors.red);

/** What a game has to say for itself. */
export function bannerFor(game: Game): Page {
	const { phase } = game;
	if (phase === "play" || phase === "dying") return BLANK;
	if (phase === "ready") return game.cannon.present ? GET_READY : BLANK;
	return phase === "won" ? WON : LOST;
}

/**
 * The picture of a game. Each part remembers what it has on the screen, and repaints what differs,
 * so any number of ticks may pass between two updates.
 */
export class GameView implements Scene {
	readonly #bunkers: BunkersView;
	readonly #aliens: AliensView;
	readonly #actors: ActorsView;
	readonly #scoreLine: ScoreLine;
	readonly #game: Game;
	readonly #playfield: Playfield;

	/** `player` is shown before the score, such as "P2". */
	constructor(game: Game, playfield: Playfield, player: string = "") {
		const { canvas } = playfield;
		this.#bunkers = new BunkersView(game.bunkers, canvas);
		this.#aliens = new AliensView(game.formation, canvas);
		this.#actors = new ActorsView(game.stage, canvas);
		this.#scoreLine = new ScoreLine(game, canvas, player);
		this.#game = game;
		this.#playfield = playfield;
	}

	/** Takes over the playfield, and paints all of it. */
	enter(page: Page = BLANK): void {
		this.#playfield.canvas.pen.load([this.#game.cannon.sprite.sheet], [smallFace, largeFace]);
		this.#playfield.cut(this, page);
		this.update();
	}

	update(): void {
		this.#aliens.update();
		this.#bunkers.update();
		this.#actors.update();
		this.#scoreLine.update();
	}

	paint(box: Box): void {
		this.#bunkers.paint(box);
		this.#paintGround(box);
		this.#aliens.paint(box);
		this.#scoreLine.paint(box);
		this.#actors.paint(box);
	}

	#paintGround(box: Box): void {
		const { groundY } = this.#game.rules;
		if (box.bottom <= groundY) return;
		this.#playfield.canvas.pen.fill(colors.ground, box.left, groundY, box.right - box.left, 1);
	}
}
