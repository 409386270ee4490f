import { FIRE, LEFT, PAUSE, RIGHT, type Buttons } from "../../engine/input/buttons";
import type { Page } from "../../engine/video/page";
import type { Phase } from "../../game/cues";
import type { Game } from "../../game/game";
import { bannerFor, bannerForTurn } from "../../view/banners";
import type { GameView } from "../../view/game-view";
import type { Playfield } from "../../view/playfield";
import type { Sound } from "../../view/sound";
import type { Match, Player } from "../match";
import type { Parts } from "../parts";
import { record } from "../recording";
import type { Screen } from "./screen";

/** The others never reach a game or its recording. */
const GAME_BUTTONS = LEFT | RIGHT | FIRE;
/** Time to pass the buttons to the other player, and to take in the end of one's own game. */
const HAND_OVER_TICKS = 120;
const LINGER_TICKS = 150;

interface PlayEvents {
	onPause(): void;
	/** Nothing more can be added to this player's score. */
	onFinalScore(player: Player): void;
	onOver(): void;
}

/** A match being played. Two players change places at each death. */
export class Play implements Screen {
	readonly name = "play";
	readonly match: Match;
	game: Game;
	/** While it runs the game stands still, under the player's number. */
	#handOverTicks: number;
	readonly #sound: Sound;
	#phase: Phase = "play";
	#view: GameView;
	/** The banner may have changed. */
	#stale = true;
	#lingerTicks = 0;
	readonly #playfield: Playfield;
	readonly #events: PlayEvents;

	constructor(parts: Parts, match: Match, events: PlayEvents) {
		this.match = match;
		this.#sound = parts.sound;
		this.#playfield = parts.playfield;
		this.#events = events;
		this.game = match.current.game;
		this.#view = match.view;
		this.#handOverTicks = match.waiting ? HAND_OVER_TICKS : 0;
	}

	enter(): void {
		// After a pause the game is still on the screen.
		if (this.#playfield.scene === this.#view) this.#playfield.show(this.#banner());
		else this.#view.enter(this.#banner());
	}

	tick(held: Buttons): void {
		const game = this.game;
		if (held & PAUSE) return this.#events.onPause();
		if (this.#handOverTicks) return this.#handOver();

		const player = this.match.current;
		if (player.recording) record(player.recording.runs, held & GAME_BUTTONS);
		game.tick(held & GAME_BUTTONS);
		this.#view.tick();
		if (!player.entry && game.lives) player.ticks++;
		// Before the last tune is queued, so that the write to flash cannot break it.
		if (!player.entry && game.over) this.#events.onFinalScore(player);
		this.#sound.follow(game);
		if (game.phase !== "play" || this.#phase !== "play") this.#betweenLives();
	}

	draw(): void {
		this.#view.update();
		if (!this.#stale) return;
		this.#stale = false;
		this.#playfield.show(this.#banner());
	}

	/** Call `enter` afterwards. */
	handTo(next: Player): void {
		this.match.handTo(next);
		this.game = next.game;
		this.#view = this.match.view;
		this.#phase = next.game.phase;
		this.#handOverTicks = HAND_OVER_TICKS;
		this.#sound.stop();
	}

	#banner(): Page {
		const { current, players } = this.match;
		if (this.#handOverTicks) return bannerForTurn(current.number, this.game.field);
		return bannerFor(this.game, players.length > 1);
	}

	#handOver(): void {
		this.#handOverTicks--;
		this.#stale = true;
		this.#sound.idle();
	}

	#betweenLives(): void {
		const { game } = this;
		const died = this.#phase === "dying" && game.phase !== "dying";
		const next = this.match.waiting;
		this.#phase = game.phase;
		this.#stale = true;
		if (!next) {
			if (game.over) this.#events.onOver();
		} else if (game.over ? ++this.#lingerTicks > LINGER_TICKS : died) {
			this.handTo(next);
			this.enter();
		}
	}
}
