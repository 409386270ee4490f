import { backRow, type Page, type Visit } from "./page";

export function soundPage(visit: Visit): Page {
	const { board, cabinet } = visit;
	return {
		title: "SOUND",
		rows: () => [
			...cabinet.sound.voices.map((label, voice) => ({
				label,
				value: "PLAY",
				hint: "If you hear nothing, check the\nspeaker and its wiring.",
				quiet: true,
				take: () => cabinet.sound.audition(voice),
			})),
			backRow(visit),
		],
		hint() {
			if (!board.audio) return "This board has no sound output,\nor it failed to open.";
			return cabinet.settings.volume ? undefined : "The volume is 0.\nRaise it in SETTINGS.";
		},
	};
}
