import { largeFace } from "../../../resources/font";
import { colors } from "../../../resources/palette";
import { FIRE, PAUSE, type Buttons } from "../../engine/input/buttons";
import { label, panel, type Page } from "../../engine/video/page";
import { Effect } from "../../game/cues";
import type { Game } from "../../game/game";
import type { Match } from "../match";
import { Menu, stepOf } from "./menu";
import type { Parts } from "./screen";

interface PauseEvents {
	onResume(): void;
	onQuit(): void;
}

export class Pause extends Menu {
	readonly name = "pause";
	readonly game: Game;
	readonly #match: Match;
	readonly #events: PauseEvents;
	#quit = false;
	/** QUIT has been taken, and is being asked about. */
	#asking = false;

	constructor(parts: Parts, match: Match, events: PauseEvents) {
		super(parts);
		this.game = match.current.game;
		this.#match = match;
		this.#events = events;
	}

	override enter(): void {
		this.parts.sound.stop();
		this.#match.view.update();
		this.parts.playfield.show(this.page());
	}

	protected respond(_held: Buttons, pressed: Buttons): void {
		if (stepOf(pressed)) {
			this.#quit = !this.#quit;
			this.parts.sound.play(Effect["menu-move"]);
		}
		if (pressed & PAUSE) return this.#events.onResume();
		if (!(pressed & FIRE)) return;
		if (!this.#asking && !this.#quit) return this.#events.onResume();
		if (this.#asking && this.#quit) return this.#events.onQuit();
		this.#asking = !this.#asking;
		this.#quit = false;
	}

	protected page(): Page {
		return [
			panel(86, 168, 66, colors.cyan),
			label(this.#asking ? "QUIT?" : "PAUSED", 96, colors.cyan, { face: largeFace }),
			label("<", 128, colors.cyan, { face: largeFace, x: 48 }),
			label(">", 128, colors.cyan, { face: largeFace, right: 192 }),
			this.#quit
				? label(this.#asking ? "YES" : "QUIT", 128, colors.red, { face: largeFace })
				: label(this.#asking ? "NO" : "RESUME", 128, colors.white, { face: largeFace }),
		];
	}
}
