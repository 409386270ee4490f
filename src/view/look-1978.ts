// The cabinet's tube was black and white. Its colour came from strips of cellophane on the glass.
import { colors } from "../../resources/palette";
import type { Color } from "../engine/video/display";

const RED_TOP = 16;
const RED_BOTTOM = 44;
const GREEN_TOP = 168;

export const TUBE_BLACK: Color = 0;

export function stripAt(y: number): Color {
	if (y >= GREEN_TOP) return colors.green;
	return y >= RED_TOP && y < RED_BOTTOM ? colors.red : colors.white;
}
