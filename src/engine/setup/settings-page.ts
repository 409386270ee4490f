import { colors } from "../../../resources/palette";
import { backRow, switchRow, type Page, type Row, type Visit } from "./page";

const MAX_LEVEL = 10;

export function settingsPage(visit: Visit): Page {
	const { board, cabinet } = visit;
	let erased = false;

	const toggle = (label: string, key: "music" | "demoSound" | "overlay", hint: string): Row => {
		const on = cabinet.settings[key];
		return switchRow(label, on, hint, () => cabinet.changeSettings({ [key]: !on }));
	};
	const level = (
		label: string,
		key: "volume" | "brightness",
		least: number,
		hint: string,
	): Row => ({
		label,
		value: String(cabinet.settings[key]),
		hint,
		adjust(step) {
			const next = Math.max(least, Math.min(MAX_LEVEL, cabinet.settings[key] + step));
			cabinet.changeSettings({ [key]: next });
			if (key === "brightness") board.setBrightness?.(next);
		},
	});
	const erase = (): void => {
		cabinet.eraseScores();
		erased = true;
		visit.back();
	};

	return {
		title: "SETTINGS",
		rows: () => [
			level("VOLUME", "volume", 0, "At 0 the game is silent."),
			toggle("MUSIC", "music", "The effects play either way."),
			toggle("DEMO SOUND", "demoSound", "Sound while the game plays by itself."),
			...(board.setBrightness ? [level("BRIGHTNESS", "brightness", 1, "Dims the backlight.")] : []),
			toggle("OVERLAY", "overlay", "Shows frames a second, and the\nworst frame time."),
			{
				label: "ERASE SCORES",
				value: erased ? "DONE" : ">",
				color: erased ? colors.green : undefined,
				hint: "Empties the table of every mode.",
				take: () => visit.open(erasePage(visit, erase)),
			},
			backRow(visit),
		],
	};
}

function erasePage(visit: Visit, erase: () => void): Page {
	return {
		title: "ERASE ALL SCORES?",
		rows: () => [
			{ label: "NO, KEEP THEM", detail: "Nothing changes", take: () => visit.back() },
			{ label: "YES, ERASE THEM", warning: "This cannot be undone", take: erase },
		],
		hint: () => "The settings are kept either way.",
	};
}
