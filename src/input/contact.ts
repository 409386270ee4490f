/** A switch bounces for up to 10 ms. The clock counts whole milliseconds, so allow a little more. */
const QUIET_MS = 12;

/** A finger rests at least this long between edges. Mains hum on a loose pin does not. */
const REST_MS = 25;
const CHATTER_MS = 300;

/**
 * One bouncing switch. The first edge after a quiet spell is believed at once; the ones that follow
 * are not, until the line has been quiet again. Times are compared with `| 0`, to survive a wrap.
 */
export class Contact {
	/** The debounced level. */
	down = false;
	/** An edge came lately: call `settle` until this clears. */
	unsettled = false;
	/** It has changed for longer, with no rest, than any finger could make it. */
	floating = false;
	#raw = false;
	#edgeMs = 0;
	#restlessSinceMs = 0;

	/** Call `settle` first. */
	edge(down: boolean, nowMs: number): void {
		if (!this.unsettled) this.#restlessSinceMs = nowMs;
		if (((nowMs - this.#restlessSinceMs) | 0) > CHATTER_MS) {
			this.floating = true;
			this.down = false;
		} else if (!this.unsettled || ((nowMs - this.#edgeMs) | 0) >= QUIET_MS) {
			this.down = down;
		}
		this.#raw = down;
		this.#edgeMs = nowMs;
		this.unsettled = true;
	}

	settle(nowMs: number): void {
		if (!this.unsettled) return;
		const quietMs = (nowMs - this.#edgeMs) | 0;
		if (quietMs >= REST_MS) this.unsettled = false;
		if (quietMs >= (this.floating ? REST_MS : QUIET_MS)) this.down = this.#raw;
	}
}
