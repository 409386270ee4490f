import { sheet as decorationSheet } from "../../resources/decoration";
import { boldFace, smallFace } from "../../resources/font";
import { colors } from "../../resources/palette";
import { small } from "../../resources/sprites";
import type { Box } from "../engine/video/box";
import type { Scene } from "../engine/video/canvas";
import type { Page } from "../engine/video/page";
import { BLANK } from "../engine/video/presenter";
import type { Phase } from "../game/cues";
import type { GameEvent } from "../game/events";
import type { Game } from "../game/game";
import { ActorsView } from "./actors-view";
import { AliensView } from "./aliens-view";
import { BunkersView } from "./bunkers-view";
import { Caption } from "./caption";
import { Decoration } from "./decoration";
import { Ground } from "./ground";
import { stripAt, TUBE_BLACK } from "./look-1978";
import { Margins } from "./margins";
import type { Playfield } from "./playfield";
import { SCORE_LINE_HEIGHT, ScoreLine } from "./score-line";
import type { Standing } from "./standing";

export interface ViewOptions extends Standing {
	/** White art under green and red strips, on black. */
	readonly retro?: boolean;
	/** No debris, no fireworks and no flash. */
	readonly reducedMotion?: boolean;
	/** The screen below the field holds touch controls. */
	readonly stripTaken?: boolean;
}

const BUSY_RECTANGLES = 6;
const LONGEST_WAIT_FRAMES = 3;
const CLEARED_FIREWORK_TICKS = 30;
const WON_FIREWORK_TICKS = 360;

/**
 * The picture of a game. Each part remembers what it has on the screen, and repaints what differs,
 * so any number of ticks may pass between two updates.
 */
export class GameView implements Scene {
	readonly #bunkers: BunkersView;
	readonly #ground: Ground;
	readonly #aliens: AliensView;
	readonly #scoreLine: ScoreLine;
	readonly #decoration: Decoration;
	readonly #actors: ActorsView;
	readonly #caption: Caption;
	readonly #margins: Margins | null;
	/** The game's `tally` and `phase` that are on the screen. */
	#tally = -1;
	#phase: Phase | undefined;
	#framesWaited = 0;
	readonly #game: Game;
	readonly #playfield: Playfield;
	readonly #options: ViewOptions;

	constructor(game: Game, playfield: Playfield, options: ViewOptions = {}) {
		const { canvas, surround } = playfield;
		const hasMargins = Margins.fit(surround, options.stripTaken ?? false);
		this.#bunkers = new BunkersView(game.bunkers, canvas);
		this.#ground = new Ground(game, canvas);
		this.#aliens = new AliensView(game.formation, canvas);
		this.#scoreLine = new ScoreLine(
			game,
			canvas,
			hasMargins ? { player: options.player } : options,
		);
		this.#decoration = new Decoration(canvas, this.#aliens, options.reducedMotion ?? false);
		this.#actors = new ActorsView(game, canvas);
		this.#caption = new Caption(game, canvas);
		this.#margins = hasMargins ? new Margins(game, surround, options) : null;
		this.#game = game;
		this.#playfield = playfield;
		this.#options = options;
	}

	/** Takes over the playfield, and paints all of it. */
	enter(page: Page = BLANK): void {
		const { rules, sector, cannon } = this.#game;
		const { stars, canvas } = this.#playfield;
		const sheets = [
			small.cannon.sheet,
			decorationSheet,
			cannon.sprite.sheet,
			...(rules.sheets ?? []),
		];
		canvas.pen.load(sheets, [smallFace, boldFace]);
		canvas.pen.filter = this.#options.retro ? stripAt : null;
		if (this.#options.retro) stars.setColors(TUBE_BLACK, TUBE_BLACK);
		else stars.setColors(sector?.sky ?? colors.space, sector?.stars ?? colors.star);
		this.#playfield.cut(this, page);
		this.#margins?.enter();
		this.#aliens.update();
		this.#actors.update();
		this.#updateTheRest();
	}

	/** Call it after each of the game's ticks. */
	tick(): void {
		const events = this.#game.events;
		if (this.#decoration.showing) this.#decoration.tick();
		for (let i = 0; i < events.count; i++) this.#react(events.items[i]);
	}

	/** Call it once a frame. */
	update(): void {
		const canvas = this.#playfield.canvas;
		canvas.rectangles = 0;
		this.#aliens.update();
		this.#actors.update();
		// What can hit or be hit is always on time. The rest makes way for it in a busy frame.
		const busy = this.#game.events.count > 0 || canvas.rectangles > BUSY_RECTANGLES;
		if (busy && this.#framesWaited < LONGEST_WAIT_FRAMES) this.#framesWaited++;
		else this.#updateTheRest();
	}

	paint(box: Box): void {
		if (box.bottom > this.#bunkers.top) this.#bunkers.paint(box);
		if (box.bottom > this.#ground.top) this.#ground.paint(box);
		if (box.top < SCORE_LINE_HEIGHT) this.#scoreLine.paint(box);
		if (box.top < this.#aliens.bottom) this.#aliens.painter.paint(box);
		// Under the actors, so that it never hides a bomb.
		if (this.#decoration.showing) this.#decoration.paint(box);
		this.#actors.paint(box);
		if (this.#caption.showing) this.#caption.paint(box);
	}

	#updateTheRest(): void {
		const game = this.#game;
		this.#framesWaited = 0;
		this.#bunkers.update();
		if (this.#decoration.showing) this.#decoration.update();
		if (this.#caption.showing) this.#caption.update();
		if (game.tally !== this.#tally || game.phase !== this.#phase) this.#takeStock();
		if (game.pickups) this.#ground.update();
		if (game.scoring || game.boss) this.#scoreLine.update();
		if (this.#playfield.stars.wiping) this.#playfield.stars.update(this.#playfield.canvas);
	}

	#react(event: GameEvent): void {
		if (event.kind === "cleared") {
			this.#decoration.celebrate(this.#game.over ? WON_FIREWORK_TICKS : CLEARED_FIREWORK_TICKS);
		} else {
			this.#decoration.react(event);
		}
	}

	/** For all that changes only with the score, the lives, the wave or the phase. */
	#takeStock(): void {
		const { tally, phase, sector } = this.#game;
		this.#tally = tally;
		this.#phase = phase;
		this.#scoreLine.recount();
		this.#margins?.recount();
		this.#ground.recolor();
		this.#caption.takeStock();
		if (sector) this.#playfield.stars.wipeTo(sector.sky, sector.stars);
	}
}
