import type { Buttons } from "../input/buttons";
import type { Controls } from "../input/controls";

const LONG_HOLD_MS = 5000;

/**
 * The way into the set-up that needs no more than one working control: a button or a finger that
 * comes down while the game is at rest, and stays down alone.
 */
export class LongHold {
	readonly #controls: Controls;
	#uses: number;
	#button: Buttons = 0;
	#sinceMs: number | undefined;

	constructor(controls: Controls) {
		this.#controls = controls;
		this.#uses = controls.uses;
	}

	/** Call it before each frame. True once, when a hold has lasted long enough. */
	watch(nowMs: number, atRest: boolean): boolean {
		const controls = this.#controls;
		if (controls.uses !== this.#uses) {
			this.#uses = controls.uses;
			this.#button = controls.down & ~controls.stuck;
			const alone = (this.#button & (this.#button - 1)) === 0;
			this.#sinceMs = atRest && alone ? nowMs : undefined;
		}
		if (this.#sinceMs === undefined) return false;
		const holding = this.#button ? (controls.down & this.#button) !== 0 : controls.touching;
		const done = holding && ((nowMs - this.#sinceMs) | 0) >= LONG_HOLD_MS;
		if (done || !holding) this.#sinceMs = undefined;
		return done;
	}
}
