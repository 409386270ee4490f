import { frozen } from "../frozen";
import { DOWN, FIRE, LEFT, PAUSE, RIGHT, SECOND, UP, type Buttons } from "./buttons";

/** A pocket keyboard has its arrows on , / ; and . with Esc on ` and Enter as "\n". */
const BUTTONS: Readonly<Record<string, Buttons | undefined>> = frozen({
	",": LEFT,
	"/": RIGHT,
	";": UP,
	".": DOWN,
	" ": FIRE,
	"\n": FIRE,
	// The arrows and the space bar are all under the right thumb, so the left one gets a set too.
	a: LEFT,
	d: RIGHT,
	w: UP,
	s: DOWN,
	z: FIRE,
	x: SECOND,
	p: PAUSE,
	"`": PAUSE,
});

/** The button for a key, by the character that it types without Shift. 0 if it is none. */
export function buttonForKey(key: string): Buttons {
	return BUTTONS[key] ?? 0;
}
