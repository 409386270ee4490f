import { colors } from "../../../resources/palette";
import { frozen } from "../frozen";
import { FIRE, type Buttons } from "../input/buttons";
import { backRow, type Page, type Row, type Visit } from "./page";

/** A button's mask is `1 << index`. */
const NAMES = frozen(["LEFT", "RIGHT", "FIRE"]);

/** The way out is to let go of FIRE between these two. No tap does that, and no jammed switch. */
const LEAVE_MS = 2000;
const STUCK_MS = 6000;

export function buttonsPage(visit: Visit): Page {
	const { buttons, controls } = visit.board;
	const presses = [0, 0, 0];
	const pressedMs = [0, 0, 0];
	/** Pressed on this page, and still held. */
	let holding: Buttons = 0;
	let stuck: Buttons = 0;
	let leaving = false;
	/** All that the page shows, as one number, so that a tick makes no garbage. */
	let shown = 0;

	const heldFor = (ms: number, nowMs: number): Buttons => {
		let mask = 0;
		for (let i = 0; i < NAMES.length; i++) if (((nowMs - pressedMs[i]) | 0) >= ms) mask |= 1 << i;
		return mask & holding;
	};

	const buttonRow = (label: string, index: number): Row => {
		const button = 1 << index;
		const wiring = buttons.find((each) => each.button === button);
		if (!wiring) return { label, detail: "No pin" };
		const down = (controls.down & button) !== 0;
		return {
			label,
			lit: down,
			value: down ? "DOWN" : "UP",
			color: down ? colors.green : colors.grey,
			detail: `${wiring.pin}. Presses: ${presses[index]}`,
			warning: diagnose(stuck & button, controls.floating & button, wiring.needsPullUp),
		};
	};

	return {
		title: "BUTTONS",
		keepsButtons: true,
		rows: () => [...NAMES.map(buttonRow), { ...backRow(visit), lit: leaving }],
		hint() {
			if (!buttons.length) return "This board is played by touch.";
			if (leaving) return "Let go to go back.";
			const way = controls.stuck & FIRE ? "LEFT and RIGHT" : "FIRE";
			return `Try each button. To go back, hold\n${way} for ${LEAVE_MS / 1000} seconds.`;
		},
		tick(nowMs, held, pressed) {
			if (leaving && !(held & FIRE)) visit.back();
			holding = (holding | pressed) & held;
			for (let i = 0; i < NAMES.length; i++) {
				if (!(pressed & (1 << i))) continue;
				pressedMs[i] = nowMs;
				// LEFT and RIGHT can stand in for a stuck FIRE, but that is no press of it.
				if (!(controls.stuck & (1 << i))) presses[i]++;
			}
			stuck = controls.stuck | heldFor(STUCK_MS, nowMs);
			leaving = (heldFor(LEAVE_MS, nowMs) & ~heldFor(STUCK_MS, nowMs) & FIRE) !== 0;

			const before = shown;
			shown = (controls.down << 7) | (controls.floating << 4) | (stuck << 1) | (leaving ? 1 : 0);
			return shown !== before;
		},
	};
}

function diagnose(stuck: Buttons, floating: Buttons, needsPullUp: boolean): string {
	// With no pull-up a pin may as well sit low as chatter.
	if (needsPullUp) return `${stuck || floating ? "Floating: add" : "Needs"} 10k from pin to 3.3 V`;
	if (floating) return "Floating: look for a loose wire";
	return stuck ? "Stuck: a short, or the wrong legs?" : "";
}
