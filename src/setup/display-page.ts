import type { PanelSettings } from "../cabinet/settings";
import { backRow, switchRow, type Page, type Row, type Visit } from "./page";

const TRIAL_SECONDS = 10;

export function displayPage(visit: Visit): Page {
	const correction = (label: string, key: keyof PanelSettings, symptom: string): Row => {
		const on = visit.cabinet.settings[key];
		const take = (): void => visit.open(trialPage(visit, { [key]: !on }));
		return switchRow(label, on, `Change it if ${symptom}.`, take);
	};
	const corrections = (): Row[] => [
		correction("INVERT", "invert", "BLACK looks white"),
		correction("SWAP RED/BLUE", "swapRedBlue", "RED looks blue"),
		correction("MIRROR", "mirror", "the text is backwards"),
		correction("UPSIDE DOWN", "upsideDown", "the arrow points down"),
	];

	return {
		title: "DISPLAY",
		testCard: true,
		rows: () =>
			visit.board.adjustPanel
				? [...corrections(), backRow(visit, "A white line should run along\nall four edges.")]
				: [backRow(visit, "This display cannot be adjusted.")],
	};
}

/** The change reaches the panel alone until it is kept, so a power cut undoes it too. */
function trialPage(visit: Visit, change: Partial<PanelSettings>): Page {
	const { board, cabinet } = visit;
	const startMs = board.now();
	let secondsLeft = TRIAL_SECONDS;
	const keep = (): void => {
		cabinet.changeSettings(change);
		visit.back();
	};

	return {
		title: "IS IT BETTER?",
		testCard: true,
		// UNDO comes first: FIRE, pressed again at a picture that cannot be read, must not keep it.
		rows: () => [
			{ label: "NO, UNDO IT", value: String(secondsLeft), take: () => visit.back() },
			{ label: "YES, KEEP IT", take: keep },
		],
		hint: () => `Unless you keep it, it is undone\nafter ${TRIAL_SECONDS} seconds.`,
		tick(nowMs) {
			const shown = secondsLeft;
			secondsLeft = TRIAL_SECONDS - ((((nowMs - startMs) | 0) / 1000) | 0);
			if (secondsLeft <= 0) visit.back();
			return secondsLeft !== shown;
		},
		onEnter: () => board.adjustPanel?.({ ...cabinet.settings, ...change }),
		onLeave: () => board.adjustPanel?.(cabinet.settings),
	};
}
