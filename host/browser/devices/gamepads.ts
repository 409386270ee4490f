import type { Buttons } from "../../../src/engine/input/buttons";
import type { Bindings } from "./bindings";

const DEAD_ZONE = 0.4;
const [PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT] = [12, 13, 14, 15];

/** The D-pad buttons that an axis stands for, at its low end and its high end. */
const STICK = new Map([
	[0, [PAD_LEFT, PAD_RIGHT]],
	[1, [PAD_UP, PAD_DOWN]],
]);
/** Without the standard mapping, as often in Firefox, the D-pad itself comes as two axes. */
const STICK_AND_HAT = new Map([...STICK, [6, [PAD_LEFT, PAD_RIGHT]], [7, [PAD_UP, PAD_DOWN]]]);

/** Reads every gamepad. They send no events. */
export class Gamepads {
	readonly #bindings: Bindings["gamepad"];
	/** On an unknown pad an axis may be a trigger, which rests at one end. These have been centred. */
	readonly #centred = new Set<string>();

	constructor(bindings: Bindings) {
		this.#bindings = bindings.gamepad;
	}

	read(): Buttons {
		// A page that came by plain HTTP from another machine may have no gamepads at all.
		return (navigator.getGamepads?.() ?? [])
			.flatMap((gamepad) => (gamepad ? this.#pressed(gamepad) : []))
			.reduce((held, number) => held | (this.#bindings[number] ?? 0), 0);
	}

	#pressed({ id, mapping, buttons, axes }: Gamepad): number[] {
		const pressed = buttons.flatMap((button, number) => (button.pressed ? [number] : []));
		for (const [axis, [low, high]] of mapping === "standard" ? STICK : STICK_AND_HAT) {
			const [value, name] = [axes[axis] ?? 0, `${id} ${axis}`];
			if (Math.abs(value) <= DEAD_ZONE) this.#centred.add(name);
			else if (STICK.has(axis) || this.#centred.has(name)) pressed.push(value < 0 ? low : high);
		}
		return pressed;
	}
}
