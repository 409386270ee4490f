import { modes } from "../../resources/modes/index";
import { colors } from "../../resources/palette";
import { SQUARE } from "../engine/field";
import { FrameClock } from "../engine/frame-clock";
import type { Host } from "../engine/host";
import type { Buttons } from "../engine/input/buttons";
import type { Controls } from "../engine/input/controls";
import type { Settings } from "../engine/settings";
import { Overlay } from "../engine/video/overlay";
import type { Page } from "../engine/video/page";
import { BLANK } from "../engine/video/presenter";
import { Surround } from "../engine/video/surround";
import type { Game } from "../game/game";
import type { Level } from "../game/level";
import { Playfield } from "../view/playfield";
import { Sound } from "../view/sound";
import { Flow } from "./flow";
import type { Recording } from "./recording";
import { Saves } from "./saves";
import { Initials } from "./screens/initials";
import type { Screen, ScreenName } from "./screens/screen";
import { MENU_STRIP, PLAY_STRIP } from "./touch-strip";

export interface CabinetOptions {
	/** Without it the title has no SET-UP item. Stop calling `frame` until `resume`. */
	readonly onSetup?: () => void;
	/** Told of the saved settings before anything is drawn. */
	readonly onLoaded?: (settings: Settings) => void;
	/** Why the last run ended, to be shown first. */
	readonly lastFault?: string;
}

/** The whole machine. A host makes one, and calls `frame` when it asks to be called. */
export class Cabinet {
	#screen!: Screen;
	readonly #host: Host;
	#clock: FrameClock;
	readonly #controls: Controls;
	#held: Buttons = 0;
	/** Down since an earlier screen. They count again once they have been let go. */
	#spent: Buttons = 0;
	/** The set-up screens have the display. */
	#lent = false;
	readonly #saves: Saves;
	#overlay: Overlay | null = null;
	readonly sound: Sound;
	readonly #playfield: Playfield;
	readonly #surround: Surround;
	readonly #flow: Flow;
	#strip: Page | undefined;

	constructor(host: Host, { onSetup, onLoaded, lastFault }: CabinetOptions = {}) {
		this.#host = host;
		this.#controls = host.controls;
		const playfield = (this.#playfield = new Playfield(host.display, SQUARE));
		this.#surround = new Surround(playfield.canvas.pen, SQUARE, colors.bezel);
		const saves = (this.#saves = new Saves(host.storage));
		const sound = (this.sound = new Sound(host.audio));
		const lend = (): void => {
			this.suspend();
			onSetup?.();
		};
		this.#flow = new Flow({ playfield, sound, saves, hasTouch: host.controls.hasTouch }, host, {
			onScreen: (screen) => this.#show(screen),
			onSetup: onSetup && lend,
		});
		this.#applySettings();
		onLoaded?.(saves.settings);
		if (host.level) this.#choose(host.level);
		if (lastFault) this.#flow.notice("RESTARTED", lastFault);
		else this.#flow.title();
		this.#clock = new FrameClock(host.now() | 0);
	}

	get screen(): ScreenName {
		return this.#screen.name;
	}

	/** The game that is being played or shown. */
	get game(): Game | undefined {
		return this.#screen.game;
	}

	/** Only on a host that asks to `record`. */
	get lastGame(): Recording | undefined {
		return this.#flow.lastGame;
	}

	get settings(): Settings {
		return this.#saves.settings;
	}

	/** Runs the ticks that are due and draws once. Returns the milliseconds until the next. */
	frame(): number {
		const startMs = this.#host.now() | 0;
		try {
			const ticks = this.#clock.ticksDue(startMs);
			if (ticks) this.#run(ticks, startMs);
		} catch (error) {
			this.sound.stop();
			this.#lent = false;
			this.#flow.notice("ERROR", String(error));
		}
		return this.#clock.msToNextTick(this.#host.now() | 0);
	}

	changeSettings(change: Partial<Settings>): void {
		this.#saves.changeSettings(change);
		this.#applySettings();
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

	/** While it is true, a keyboard's letters belong to `type`. */
	get typing(): boolean {
		return this.screen === "initials";
	}

	/** Takes a character, or "Backspace". False if the key means nothing now. */
	type(key: string): boolean {
		return this.#screen instanceof Initials && this.#screen.type(key);
	}

	/** For when something else has written to the storage, such as another tab of the page. */
	reloadSaves(): void {
		this.#saves.reload();
		this.#applySettings();
		this.#showNewScores();
	}

	/** Saves now, instead of at the next quiet moment. */
	flush(): void {
		this.#saves.flush();
	}

	pause(): void {
		if (this.screen === "play") this.#flow.pause();
	}

	/** Offers a level on the title. False if a game has to end first; that game is paused. */
	playLevel(level: Level): boolean {
		this.#choose(level);
		this.pause();
		if (this.#flow.midGame) return false;
		this.sound.stop();
		this.#flow.title();
		return true;
	}

	/** Leaves the display alone until `resume`, so that the set-up screens can have it. */
	suspend(): void {
		this.#lent = true;
	}

	/** `error` is what ended the set-up screens, if anything did. */
	resume(error?: string): void {
		this.#lent = false;
		this.#strip = undefined;
		this.#held = this.#controls.down;
		if (error === undefined) this.#flow.title();
		else this.#flow.notice("ERROR", error);
		this.#clock = new FrameClock(this.#host.now() | 0);
	}

	#run(ticks: number, nowMs: number): void {
		do {
			const before = this.#held;
			this.#held = this.#controls.read(nowMs, this.#screen.cannonX);
			this.#screen.tick(this.#held & ~(this.#spent &= this.#held), this.#held & ~before);
			if (this.#lent) return;
		} while (--ticks);
		this.#screen.draw();
		if (this.#overlay) this.#overlay.count(nowMs, this.#host.now() | 0);
		// A flash write stops the processor for long enough to starve the sound.
		if (this.#saves.unsaved && this.screen !== "play" && !this.sound.busy) this.#saves.flush();
	}

	#show(screen: Screen): void {
		this.#screen = screen;
		this.#spent = this.#held;
		screen.enter();
		const strip = !this.#controls.hasTouch ? BLANK : screen.cannonX < 0 ? MENU_STRIP : PLAY_STRIP;
		if (!this.#strip) this.#surround.clear();
		if (strip !== this.#strip) this.#surround.below.cut(null, strip);
		this.#strip = strip;
	}

	#showNewScores(): void {
		if (!this.#lent && (this.screen === "title" || this.screen === "scores")) this.#flow.title();
	}

	#choose(level: Level): void {
		const { choice } = this.#flow;
		choice.level = level;
		choice.rules = modes.find((rules) => rules.levelGrid) ?? choice.rules;
	}

	#applySettings(): void {
		const { volume, music, overlay } = this.settings;
		this.sound.configure(volume, music);
		const old = this.#overlay;
		this.#overlay = overlay
			? (old ?? new Overlay(this.#playfield.canvas, this.#host.now() | 0))
			: null;
		this.#playfield.overlay = this.#overlay;
		if (this.#screen && !this.#lent) (old ?? this.#overlay)?.repaint();
	}
}
