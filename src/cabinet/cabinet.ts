import { modes } from "../../resources/modes/index";
import type { Activity, Program, Switch } from "../engine/cartridge";
import { SQUARE } from "../engine/field";
import type { Buttons } from "../engine/input/buttons";
import type { Machine } from "../engine/machine";
import type { Page } from "../engine/video/page";
import { BLANK } from "../engine/video/presenter";
import type { Surround } from "../engine/video/surround";
import type { Game } from "../game/game";
import type { Level } from "../game/level";
import { Playfield } from "../view/playfield";
import { Sound } from "../view/sound";
import { Flow } from "./flow";
import type { Recording } from "./recording";
import type { Saves } from "./saves";
import { Initials } from "./screens/initials";
import type { Screen, ScreenName } from "./screens/screen";
import { switchesFor } from "./switches";
import { MENU_STRIP, PLAY_STRIP } from "./touch-strip";

export interface CabinetOptions {
	/** A level of the user's own, to play first in Glide. */
	readonly level?: Level;
	/** Keep each game's buttons, to be saved as a replay. It takes memory that a board cannot spare. */
	readonly record?: boolean;
}

/** All that surrounds a game of invaders, as the program that a machine runs. */
export class Cabinet implements Program {
	activity: Activity = "rest";
	readonly presenter: Playfield;
	readonly sound: Sound;
	#screen: Screen | undefined;
	#held: Buttons = 0;
	/** Down since an earlier screen. They count again once they have been let go. */
	#spent: Buttons = 0;
	readonly #machine: Machine;
	readonly #saves: Saves;
	readonly #surround: Surround;
	readonly #flow: Flow;
	#strip: Page | undefined;

	constructor(machine: Machine, saves: Saves, { level, record = false }: CabinetOptions) {
		const { display, audio, controls } = machine.host;
		this.#machine = machine;
		this.#saves = saves;
		const playfield = (this.presenter = new Playfield(display, SQUARE));
		this.#surround = playfield.surround;
		const sound = (this.sound = new Sound(audio));
		this.#flow = new Flow({ playfield, sound, saves, hasTouch: controls.hasTouch }, machine.host, {
			record,
			onScreen: (screen) => this.#show(screen),
			onSetup: machine.openSetup,
		});
		if (level) this.#choose(level);
	}

	get screen(): ScreenName {
		return this.#machine.notice || !this.#screen ? "notice" : this.#screen.name;
	}

	/** The game that is being played or shown. */
	get game(): Game | undefined {
		return this.#screen?.game;
	}

	/** Only if it was asked to `record`. */
	get lastGame(): Recording | undefined {
		return this.#flow.lastGame;
	}

	get playerX(): number {
		return (this.game as Game).cannon.muzzleX;
	}

	get switches(): Switch[] {
		return switchesFor(this.#saves);
	}

	/** While it is true, a keyboard's letters belong to `type`. */
	get typing(): boolean {
		return this.screen === "initials";
	}

	home(): void {
		this.#strip = undefined;
		this.#flow.title();
	}

	tick(held: Buttons, pressed: Buttons): void {
		this.#held = held;
		this.#spent &= held;
		this.#screen?.tick(held & ~this.#spent, pressed);
	}

	draw(): void {
		this.#screen?.draw();
	}

	repaint(): void {
		const { left, right, below } = this.#surround;
		for (const part of [this.presenter, left, right, below]) part.canvas.repaintAll();
	}

	pause(): void {
		if (this.screen === "play") this.#flow.pause();
	}

	/** Returns a way to undo it, which keeps what has been scored in between. */
	eraseScores(): () => void {
		const undo = this.#saves.eraseScores();
		this.#showNewScores();
		return () => {
			undo();
			this.#showNewScores();
		};
	}

	/** Takes a character, or "Backspace". False if the key means nothing now. */
	type(key: string): boolean {
		return this.#screen instanceof Initials && this.#screen.type(key);
	}

	onReload(): void {
		this.#showNewScores();
	}

	/** Offers a level on the title. False if a game has to end first; that game is paused. */
	playLevel(level: Level): boolean {
		this.#choose(level);
		if (!this.#machine.showsGame) return true;
		this.pause();
		if (this.#flow.midGame) return false;
		this.sound.stop();
		this.#flow.title();
		return true;
	}

	#show(screen: Screen): void {
		const playing = screen.name === "play";
		this.#screen = screen;
		this.activity = playing
			? "play"
			: screen.name === "title" || screen.name === "demo"
				? "rest"
				: "menu";
		this.#spent = this.#held;
		screen.enter();
		const strip = !this.#machine.host.controls.hasTouch ? BLANK : playing ? PLAY_STRIP : MENU_STRIP;
		if (!this.#strip) this.#surround.clear();
		if (strip !== this.#strip) this.#surround.below.cut(null, strip);
		this.#strip = strip;
	}

	#showNewScores(): void {
		const showing = this.screen === "title" || this.screen === "scores";
		if (showing && this.#machine.showsGame) this.#flow.title();
	}

	#choose(level: Level): void {
		const { choice } = this.#flow;
		choice.level = level;
		choice.rules = modes.find((rules) => rules.levelGrid) ?? choice.rules;
	}
}
