import { FIRE, LEFT, PAUSE, RIGHT, type Buttons } from "../../src/engine/input/buttons";
import type { Controls } from "../../src/engine/input/controls";
import type { Panel } from "./panel";

const BUTTONS: Readonly<Record<string, Buttons>> = Object.freeze({
	L: LEFT,
	R: RIGHT,
	F: FIRE,
	P: PAUSE,
});

/**
 * Keys come as messages, from the skin on macOS and from window-linux.c on Linux: "+L" when LEFT
 * goes down, "-L" when it comes up, and "--" when the window loses the focus.
 */
export function listenToKeys(controls: Controls): void {
	(screen as SimulatorScreen).onMessage = (message) => {
		const button = BUTTONS[message[1]];
		if (button) controls.set(button, message[0] === "+");
		else if (message === "--") controls.releaseAll();
	};
}

/** An object for `screen.context`, which makes the pointer a finger. */
export function pointerFor(controls: Controls, panel: Panel): object {
	const touch = (_index: number, x: number, y: number): void =>
		controls.touch(panel.turnX(x), panel.turnY(y));
	const lift = (): void => controls.lift();
	return { onTouchBegan: touch, onTouchMoved: touch, onTouchEnded: lift, onTouchCancelled: lift };
}
