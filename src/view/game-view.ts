import { largeFace } from "../../resources/font";
import { colors } from "../../resources/palette";
import { frozen } from "../engine/frozen";
import { BLANK, type Canvas, type Scene } from "../engine/video/canvas";
import type { Color } from "../engine/video/display";
import { label, panel, type Page } from "../engine/video/page";
import type { Game } from "../game/game";
import { ActorsView } from "./actors-view";
import { AliensView } from "./aliens-view";
import { BunkersView } from "./bunkers-view";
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
	readonly bunkers: BunkersView;
	readonly aliens: AliensView;
	readonly actors: ActorsView;
	readonly groundY: number;
	readonly #game: Game;
	readonly scoreLine: ScoreLine;
	readonly #canvas: Canvas;

	/** `player` is shown before the score, such as "P2". */
	constructor(game: Game, canvas: Canvas, player: string = "") {
		this.#game = game;
		this.#canvas = canvas;
		this.groundY = game.rules.groundY;
		this.aliens = new AliensView(game, canvas);
		this.bunkers = new BunkersView(game.bunkers, canvas);
		this.actors = new ActorsView(game.stage, canvas);
		this.scoreLine = new ScoreLine(game, canvas, player);
	}

	/** Takes over the canvas, and paints all of it. */
	enter(page: Page = BLANK): void {
		// The parts paint what they last showed, and the update adds what is new.
		this.#canvas.cut(this, page);
		this.update();
	}

	update(): void {
		const game = this.#game;
		if (game.formation.revision !== this.aliens.revision) this.aliens.update();
		if (game.bunkers.revision !== this.bunkers.revision) this.bunkers.update();
		this.actors.update();
		if (game.tally !== this.scoreLine.tally) this.scoreLine.update();
	}
}
