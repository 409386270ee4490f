import { FIRE } from "../input/buttons";
import { buttonsPage } from "./buttons-page";
import { displayPage } from "./display-page";
import type { Page, Row, Visit } from "./page";
import { settingsPage } from "./settings-page";
import { soundPage } from "./sound-page";

export function homePage(visit: Visit): Page {
	const { buttons, controls, name } = visit.board;
	const link = (label: string, page: (visit: Visit) => Page, detail: string): Row => ({
		label,
		detail,
		value: ">",
		take: () => visit.open(page(visit)),
	});
	const help = buttons.length ? "LEFT and RIGHT move, FIRE chooses." : "Tap a line to choose it.";

	return {
		title: "SET-UP",
		rows: () => [
			link("SETTINGS", settingsPage, "Volume, music and scores"),
			link("DISPLAY", displayPage, "Test card and corrections"),
			link("BUTTONS", buttonsPage, "Check the pins and wiring"),
			link("SOUND", soundPage, "Hear each voice"),
			{ label: "EXIT", detail: "Back to the game", quiet: true, take: () => visit.back() },
		],
		hint: () =>
			controls.stuck & FIRE
				? "Let go of FIRE. If it is stuck, press\nLEFT and RIGHT together in its place."
				: `${help}\nBoard: ${name}`,
	};
}
