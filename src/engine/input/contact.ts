import type { Buttons } from "./buttons";

/** A switch bounces for up to 10 ms. The clock counts whole milliseconds, so allow a little more. */
const QUIET_MS = 12;

/** A finger rests at least this long between edges. Mains hum on a loose pin does not. */
const REST_MS = 25;
const CHATTER_MS = 300;

/** A difference of times, masked with this, is right across a wrap of the clock. */
const WRAP = 0x7fffffff;

/**
 * One bouncing switch. The first edge after a quiet spell is believed at once; the ones that follow
 * are not, until the line has been quiet again.
 */
export class Contact {
	/** The debounced level. */
	down = false;
	/** The line's own. While the two differ, call `settle`. */
	raw = false;
	#edgeMs = 1 << 30;
	#restlessSinceMs = 0;
	/** It has changed for longer, with no rest, than any finger could make it. */
	floating = false;
	readonly button: Buttons;

	constructor(button: Buttons) {
		this.button = button;
	}

	edge(down: boolean, nowMs: number): void {
		const quietMs = (nowMs - this.#edgeMs) & WRAP;
		this.raw = down;
		this.#edgeMs = nowMs;
		if (quietMs >= REST_MS) {
			this.#restlessSinceMs = nowMs;
			this.down = down;
		} else if (((nowMs - this.#restlessSinceMs) & WRAP) > CHATTER_MS) {
			this.floating = true;
			this.down = false;
		} else if (quietMs >= QUIET_MS) {
			this.down = down;
		}
	}

	settle(nowMs: number): void {
		const quietMs = (nowMs - this.#edgeMs) | 0;
		if (quietMs >= (this.floating ? REST_MS : QUIET_MS)) this.down = this.raw;
	}
}
