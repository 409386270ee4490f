import { FIRE, LEFT, PAUSE, RIGHT, type Buttons } from "./buttons";
import { Finger } from "./finger";
import { promptsFor, type ButtonNames, type Prompts, type Scheme } from "./schemes";
import { Switches } from "./switches";
import { touchZones, type TouchZones } from "./zones";

const BOTH = LEFT | RIGHT;
/** A game may want FIRE released between shots, so automatic fire lets go once in so many ticks. */
const REFIRE_TICKS = 8;
const PAUSE_HOLD_TICKS = 60;
/** Two buttons have no other way to pause, but thumbs that roll from one to the other overlap. */
const TWO_BUTTON_PAUSE_TICKS = 24;
/** A stick with no pause button has only FIRE to hold, and a player may hold that to keep firing. */
const FIRE_PAUSE_TICKS = 240;

export interface ControlsOptions {
	/** Of the whole screen. */
	readonly width: number;
	readonly height: number;
	readonly touch: boolean;
	/** The default is `buttons`. */
	readonly scheme?: Scheme;
	readonly names?: Partial<ButtonNames>;
}

/** Gathers buttons and touch as they happen, and gives a game one mask a tick. */
export class Controls {
	readonly scheme: Scheme;
	readonly prompts: Prompts;
	readonly hasTouch: boolean;
	/** A held FIRE keeps firing. */
	holdToFire = false;
	/** Goes up at each press and each touch, so a change shows that somebody is there. */
	uses = 0;
	readonly #switches = new Switches();
	readonly #finger: Finger;
	/** Held together, these pause. */
	readonly #pauseChord: Buttons;
	readonly #pauseTicks: number;
	#playing = false;
	/** What the switches gave last, and which of those count for nothing until they are let go. */
	#held: Buttons = 0;
	#spent: Buttons = 0;
	#fireWorks = false;
	#chordTicks = 0;
	#firingTicks = 0;
	#tapped = false;

	constructor({ width, height, touch, scheme = "buttons", names }: ControlsOptions) {
		this.scheme = scheme;
		this.prompts = promptsFor(scheme, names);
		this.hasTouch = touch;
		this.#finger = new Finger(touchZones(width, height));
		const fireAlone = scheme === "stick" && !names?.pause;
		this.#pauseChord = fireAlone ? FIRE : BOTH;
		this.#pauseTicks = fireAlone ? FIRE_PAUSE_TICKS : scheme === "two-buttons" ? TWO_BUTTON_PAUSE_TICKS : PAUSE_HOLD_TICKS;
	}

	/** The live levels of the buttons as they are wired, stuck ones included. */
	get down(): Buttons {
		return this.#switches.down;
	}

	/** Down since power-up and never released. These are never read. */
	get stuck(): Buttons {
		return this.#switches.stuck;
	}

	/** Seen to chatter as no finger can, like a pin with no pull-up. */
	get floating(): Buttons {
		return this.#switches.floating;
	}

	get touching(): boolean {
		return this.#finger.down;
	}

	get zones(): TouchZones {
		return this.#finger.zones;
	}

	/** Where a finger landed in this tick of a menu, in the field's pixels. */
	get tap(): { readonly x: number; readonly y: number } | undefined {
		return this.#tapped ? this.#finger : undefined;
	}

	/** For when the picture has been given a quarter turn. */
	resize(width: number, height: number): void {
		this.#finger.zones = touchZones(width, height);
	}

	/** From a clean source: a keyboard, a gamepad, an analog pin. */
	set(buttons: Buttons, down: boolean): void {
		if (down && buttons & ~this.down) this.uses++;
		this.#switches.set(buttons, down);
	}

	/** From a contact that may bounce. */
	edge(button: Buttons, down: boolean, nowMs: number): void {
		const before = this.down;
		this.#switches.edge(button, down, nowMs);
		if (this.down & ~before) this.uses++;
	}

	/** For a contact that is closed at power-up. It counts for nothing until it has opened. */
	foundDown(button: Buttons): void {
		this.#switches.foundDown(button);
	}

	/** Where the finger or the pointer is, in the screen's pixels. */
	touch(x: number, y: number): void {
		if (!this.#finger.down) this.uses++;
		this.#finger.touch(x, y);
	}

	lift(): void {
		this.#finger.down = false;
	}

	/** For when the releases will never come, as after a window loses the focus. */
	releaseAll(): void {
		this.#switches.releaseAll();
		this.#finger.spend(true);
		this.lift();
	}

	/** What is down now, or was pressed since the last read, does nothing until it is pressed again. */
	swallow(nowMs: number): void {
		this.#spent = this.#held = this.#switches.read(nowMs) | (this.down & ~this.stuck);
		this.#finger.spend(true);
	}

	/** One tick of a menu, in which LEFT is previous, RIGHT is next and FIRE chooses. */
	readMenu(nowMs: number): Buttons {
		let buttons = this.#readSwitches(nowMs, false);
		if (this.scheme === "two-buttons") {
			buttons = (buttons & ~BOTH) | (buttons & LEFT ? RIGHT : 0) | (buttons & RIGHT ? FIRE : 0);
		} else if (buttons & FIRE) {
			this.#fireWorks = true;
		} else if (buttons === BOTH && !this.#fireWorks) {
			// With FIRE stuck or not wired no menu could be left, so the other two stand in for it.
			buttons |= FIRE;
		}
		if (!this.#finger.active) return buttons;
		buttons |= this.#finger.readMenu();
		this.#tapped = this.#finger.landed;
		return buttons;
	}

	/** One tick of play. A finger steers from `playerX`, in the field's pixels. */
	readPlay(nowMs: number, playerX: number): Buttons {
		let buttons = this.#readSwitches(nowMs, true);
		if (this.#holdsToPause(buttons)) return PAUSE;
		let firing = this.scheme === "two-buttons" || (this.holdToFire && (buttons & FIRE) !== 0);
		if (this.#finger.active) {
			const touched = this.#finger.readPlay(playerX);
			firing ||= (touched & FIRE) !== 0;
			buttons |= touched;
		}
		this.#firingTicks = firing ? this.#firingTicks + 1 : 0;
		if (!firing) return buttons;
		return this.#firingTicks % REFIRE_TICKS ? buttons | FIRE : buttons & ~FIRE;
	}

	#readSwitches(nowMs: number, playing: boolean): Buttons {
		if (playing !== this.#playing) {
			// What was held for the one must do nothing in the other.
			this.#playing = playing;
			this.#spent = this.#held;
			this.#finger.spend(false);
		}
		this.#tapped = false;
		this.#held = this.#switches.read(nowMs);
		this.#spent &= this.#held;
		return this.#held & ~this.#spent;
	}

	#holdsToPause(buttons: Buttons): boolean {
		const holding = (buttons & (BOTH | this.#pauseChord)) === this.#pauseChord;
		this.#chordTicks = holding ? this.#chordTicks + 1 : 0;
		return this.#chordTicks >= this.#pauseTicks;
	}
}
