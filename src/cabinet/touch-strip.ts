// What a tall touch screen shows below the playfield.
import { largeFace } from "../../resources/font";
import { colors } from "../../resources/palette";
import { FIELD } from "../engine/field";
import { frozen } from "../engine/frozen";
import { label, panel, type Page } from "../engine/video/page";

export const MENU_STRIP: Page = frozen(
	["<", "OK", ">"].flatMap((text, third) => [
		panel(8, 72, 64, colors.blue, 80 * third + 4),
		label(text, 33, colors.white, {
			face: largeFace,
			x: 80 * third + 41 - 6 * text.length,
		}),
	]),
);

const STEER_ONLY_HEIGHT = 40;
const STEER_ONLY_TOP = 320 - FIELD - STEER_ONLY_HEIGHT;

export const PLAY_STRIP: Page = frozen([
	panel(2, FIELD - 8, STEER_ONLY_TOP - 4, colors.orange),
	label("DRAG TO STEER AND FIRE", 16, colors.orange),
	panel(STEER_ONLY_TOP + 2, FIELD - 8, STEER_ONLY_HEIGHT - 4, colors.blue),
	label("DRAG TO STEER, TAP TO FIRE", STEER_ONLY_TOP + 16, colors.grey),
]);
