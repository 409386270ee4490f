import Digital from "pins/digital";
import Monitor from "pins/digital/monitor";
import Time from "time";
import Timer from "timer";
import type { ButtonWiring } from "../../src/engine/board";
import { FIRE, LEFT, RIGHT, type Buttons } from "../../src/engine/input/buttons";
import type { Controls } from "../../src/engine/input/controls";
import { config } from "./config";

/** Long enough for the chip's weak pull-up to charge a debouncing capacitor of 100 nF. */
const PULL_UP_MS = 10;
/** A slow frame or a save can hold up the news of an edge for this long. */
const HELD_UP_MS = 250;
/** `Monitor.Rising | Monitor.Falling`, which the typings cannot express. */
const BOTH_EDGES = 3 as 1;

/** Watches the buttons that the manifest names. Each joins its pin to ground. */
export function openButtons(controls: Controls): ButtonWiring[] {
	const wiring: ButtonWiring[] = [];
	const open = (button: Buttons, setting: number | string | null | undefined): void => {
		if (setting === undefined || setting === null) return;
		const pin = Number(setting);
		const label = config.onBoardButtons?.[pin];
		watch(pin, button, controls);
		wiring.push({
			button,
			pin: label ? `button ${label}` : `GPIO ${pin}`,
			needsPullUp: !label && config.chip !== "esp32s3" && pin >= 34,
		});
	};
	open(LEFT, config.left);
	open(RIGHT, config.right);
	open(FIRE, config.fire);
	return wiring;
}

function watch(pin: number, button: Buttons, controls: Controls): void {
	const monitor = new Monitor({ pin, mode: Digital.InputPullUp, edge: BOTH_EDGES });
	Timer.delay(PULL_UP_MS);
	let wasDown = monitor.read() === 0;
	let seenFalls = monitor.falls;
	let seenMs = Time.ticks - HELD_UP_MS;
	if (wasDown) controls.foundDown(button);

	// The SDK calls this once for all the edges that came while a frame was being drawn.
	monitor.onChanged = (): void => {
		const down = monitor.read() === 0;
		const falls = monitor.falls;
		const nowMs = Time.ticks;
		if (down || wasDown || controls.down & button) {
			controls.edge(button, down, nowMs);
		} else if (falls !== seenFalls && (nowMs - seenMs) >>> 0 >= HELD_UP_MS) {
			// It closed and opened unseen, too long after the last release to be its bounce: a tap.
			controls.edge(button, true, nowMs);
			controls.edge(button, false, nowMs);
		}
		seenMs = nowMs;
		wasDown = down;
		seenFalls = falls;
	};
}
