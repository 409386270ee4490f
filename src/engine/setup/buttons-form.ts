import type { ButtonWiring } from "../board";
import { frozen } from "../frozen";
import { DOWN, FIRE, LEFT, PAUSE, RIGHT, SECOND, UP, type Buttons } from "../input/buttons";
import { theme } from "../theme";
import { backRow, type Form, type Row, type Visit } from "./form";

const NAMES = frozen({ LEFT, RIGHT, FIRE, UP, DOWN, SECOND, PAUSE });

/** The way out is to let go of FIRE between these two. No tap does that, and no jammed switch. */
const LEAVE_MS = 2000;
const STUCK_MS = 6000;

/** What the form has seen of one button. */
interface Tally {
	readonly label: string;
	readonly button: Buttons;
	readonly wiring: ButtonWiring | undefined;
	presses: number;
	pressedMs: number;
}

export function buttonsForm(visit: Visit): Form {
	const { buttons, controls } = visit.board;
	const expected = controls.scheme === "two-buttons" ? LEFT | RIGHT : LEFT | RIGHT | FIRE;
	const tallies: Tally[] = Object.entries(NAMES)
		.map(([label, button]) => {
			const wiring = buttons.find((each) => each.button === button);
			return { label, button, wiring, presses: 0, pressedMs: visit.board.now() };
		})
		.filter(({ button, wiring }) => wiring || button & expected);
	let down = controls.down;
	let stuck: Buttons = 0;
	let floating: Buttons = 0;
	let lastPressed = 0;
	/** When FIRE, or what stands in for it, was pressed on this form, if it is still held. */
	let choosingSinceMs: number | undefined;
	let leaving = false;

	const buttonRow = ({ label, button, wiring, presses }: Tally): Row => {
		if (!wiring) return { label, detail: "No pin" };
		const lit = (down & button) !== 0;
		return {
			label,
			lit,
			value: `${presses} ${lit ? "DOWN" : "UP"}`,
			color: lit ? theme.green : theme.grey,
			detail: wiring.pin,
			warning: diagnose(wiring, stuck & button, floating & button),
		};
	};

	/** Returns whether anything shows differently. */
	const watch = (nowMs: number): boolean => {
		let nowStuck = controls.stuck;
		for (let i = 0; i < tallies.length; i++) {
			const tally = tallies[i];
			if (controls.down & ~down & tally.button) {
				tally.presses++;
				tally.pressedMs = nowMs;
				lastPressed = i;
			}
			if (((nowMs - tally.pressedMs) | 0) >= STUCK_MS) nowStuck |= controls.down & tally.button;
		}
		const changed = down !== controls.down || stuck !== nowStuck || floating !== controls.floating;
		({ down, floating } = controls);
		stuck = nowStuck;
		return changed;
	};

	return {
		title: "BUTTONS",
		focus: () => lastPressed,
		rows: () => [...tallies.map(buttonRow), ...(controls.hasTouch ? [backRow(visit)] : [])],
		hint() {
			if (!buttons.length) return "This board is played by touch.";
			if (leaving) return "Let go to go back.";
			if (controls.scheme === "touch") return "Try any buttons that you have fitted.";
			const { choose, steer } = controls.prompts;
			const way = visit.oneButton ? "a button" : controls.stuck & FIRE ? steer : choose;
			return `To go back, hold ${way} for ${LEAVE_MS / 1000} s.`;
		},
		tick(nowMs, held, pressed) {
			if (leaving && !(held & FIRE)) visit.back();
			if (pressed & FIRE) choosingSinceMs = nowMs;
			if (!(held & FIRE)) choosingSinceMs = undefined;
			const heldMs = (nowMs - (choosingSinceMs ?? nowMs)) | 0;
			const wasLeaving = leaving;
			leaving = heldMs >= LEAVE_MS && heldMs < STUCK_MS;
			return watch(nowMs) || leaving !== wasLeaving;
		},
	};
}

function diagnose(wiring: ButtonWiring, stuck: Buttons, floating: Buttons): string {
	// With no resistor a pin may as well sit pressed as chatter.
	if (wiring.needsPullUp) {
		const rail = wiring.activeHigh ? "GND" : "3.3 V";
		return `${stuck || floating ? "Floating: add" : "Needs"} 10k from pin to ${rail}`;
	}
	if (floating) return "Floating: look for a loose wire";
	return stuck ? "Stuck: a short, or the wrong legs?" : "";
}
