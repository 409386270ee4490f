import { FIRE, LEFT, RIGHT, type Buttons } from "../input/buttons";
import type { Controls } from "../input/controls";

const CHOOSE_TICKS = 45;

/** Works a menu with either button of two, until both have been seen to work. */
export class OneButton {
	readonly #controls: Controls;
	#seen: Buttons = 0;
	#heldTicks = 0;

	constructor(controls: Controls) {
		this.#controls = controls;
	}

	get needed(): boolean {
		return this.#seen !== (LEFT | RIGHT);
	}

	/** From what the menu read. A tap is RIGHT once it is let go, and a hold is FIRE. */
	translate(held: Buttons): Buttons {
		this.#seen |= this.#controls.down & ~this.#controls.stuck & (LEFT | RIGHT);
		if (!this.needed) return held;
		const ticks = this.#heldTicks;
		this.#heldTicks = held ? ticks + 1 : 0;
		if (held) return ticks >= CHOOSE_TICKS ? FIRE : 0;
		return ticks > 0 && ticks <= CHOOSE_TICKS ? RIGHT : 0;
	}
}
