import type { PanelSettings } from "../settings";
import { backRow, switchRow, type Page, type Row, type Visit } from "./page";

const TRIAL_SECONDS = 10;

export function displayPage(visit: Visit): Page {
	const correction = (label: string, key: keyof PanelSettings, aim: string): Row => {
		const on = visit.cabinet.settings[key];
		const take = (): void => visit.open(trialPage(visit, { [key]: !on }, aim));
		return switchRow(label, on, `${aim}\nIf not, change this.`, take);
	};
	const corrections = (): Row[] => [
		correction("INVERT", "invert", "BLACK should look black."),
		correction("SWAP RED/BLUE", "swapRedBlue", "RED should look red."),
		correction("MIRROR", "mirror", "The text should read forwards."),
		correction("UPSIDE DOWN", "upsideDown", "The arrow should point up."),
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
function trialPage(visit: Visit, change: Partial<PanelSettings>, aim: string): Page {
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
		hint: () => `${aim}\nUndone in ${secondsLeft} s, unless you keep it.`,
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
