import { FIRE } from "../input/buttons";
import { buttonsForm } from "./buttons-form";
import { displayForm } from "./display-form";
import type { Form, Row, Visit } from "./form";
import { settingsForm } from "./settings-form";
import { soundForm } from "./sound-form";
import { touchForm } from "./touch-form";

export function homeForm(visit: Visit): Form {
	const { name, touchCalibration } = visit.board;
	const link = (label: string, form: (visit: Visit) => Form, detail: string): Row => ({
		label,
		detail,
		value: ">",
		take: () => visit.open(form(visit)),
	});

	return {
		title: "SET-UP",
		rows: () => [
			link("SETTINGS", settingsForm, "Volume, music and scores"),
			link("DISPLAY", displayForm, "Test card and corrections"),
			link("BUTTONS", buttonsForm, "Check the pins and wiring"),
			...(touchCalibration ? [link("TOUCH", touchForm, "If taps land in the wrong place")] : []),
			link("SOUND", soundForm, "Hear each voice"),
			{ label: "EXIT", detail: "Back to the game", quiet: true, take: () => visit.back() },
		],
		hint() {
			const { scheme, stuck, prompts } = visit.board.controls;
			if (scheme === "touch" || !(stuck & FIRE)) return `${howToChoose(visit)}\nBoard: ${name}`;
			return `Let go of ${prompts.choose}. If it is stuck, press ${prompts.steer} together.`;
		},
	};
}

function howToChoose({ board, oneButton }: Visit): string {
	const { scheme, prompts } = board.controls;
	if (scheme === "touch") return "Tap a line to choose it.";
	if (oneButton) return "Press to move, hold to choose.";
	return `${prompts.previous ? prompts.steer : prompts.next} moves, ${prompts.choose} chooses.`;
}
