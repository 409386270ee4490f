import { FIELD } from "../field";
import { FIRE, LEFT, RIGHT, type Buttons } from "./buttons";

/** The pause key, or a tap on the score line. It never reaches a game. */
export const PAUSE: Buttons = 8;

const SCORE_LINE_HEIGHT = 16;
/** In play, a finger this near the bottom of the screen steers without firing. */
export const STEER_ONLY_HEIGHT = 40;
/** A resting finger wobbles by a pixel or two, which must not shake the cannon. */
const SLACK = 2;
const TAP_TICKS = 15;
/** The game wants FIRE released between shots, so a held finger lets go once in so many ticks. */
const REFIRE_TICKS = 8;

/** Turns one finger into buttons, so that a game played by touch is a replay like any other. */
export class Finger {
	/** There is something for `read` to say. */
	active = false;
	readonly #left: number;
	readonly #steerOnlyTop: number;
	#down = false;
	#x = 0;
	#y = 0;
	/** How many reads have seen this touch. */
	#ticks = 0;
	#inMenu = false;
	/** It has done its job, or the screen changed under it: it means nothing until it is lifted. */
	#spent = false;
	#fired = false;
	/** In a menu the button where it landed, in play the way that the cannon is going. */
	#way: Buttons = 0;

	constructor(screenWidth: number, screenHeight: number) {
		this.#left = (screenWidth - FIELD) >> 1;
		this.#steerOnlyTop = screenHeight - STEER_ONLY_HEIGHT;
	}

	touch(x: number, y: number): void {
		if (!this.#down) {
			this.#down = this.active = true;
			this.#spent = this.#fired = false;
			this.#ticks = 0;
		}
		this.#x = (x | 0) - this.#left;
		this.#y = y | 0;
	}

	lift(): void {
		this.#down = false;
	}

	cancel(): void {
		this.#spent = true;
		this.#down = false;
	}

	read(cannonX: number): Buttons {
		const inMenu = cannonX < 0;
		const landed = this.#ticks++ === 0;
		this.active = this.#down;
		if (landed) this.#inMenu = inMenu;
		if (inMenu !== this.#inMenu) this.#spent = true;
		if (this.#spent) return 0;

		if (inMenu) {
			if (landed) this.#way = this.#x * 3 < FIELD ? LEFT : this.#x * 3 < 2 * FIELD ? FIRE : RIGHT;
			return landed || this.#down ? this.#way : 0;
		}
		if (landed && this.#y < SCORE_LINE_HEIGHT) {
			this.#spent = true;
			return PAUSE;
		}
		if (!this.#down) return !this.#fired && this.#ticks <= TAP_TICKS ? FIRE : 0;

		const gap = this.#x - cannonX;
		const way = gap < 0 ? LEFT : gap > 0 ? RIGHT : 0;
		this.#way = landed || way === this.#way || gap > SLACK || gap < -SLACK ? way : 0;
		if (this.#y >= this.#steerOnlyTop || this.#ticks % REFIRE_TICKS === 0) return this.#way;
		this.#fired = true;
		return this.#way | FIRE;
	}
}
