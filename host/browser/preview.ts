import { SQUARE, type Field } from "../../src/engine/field";
import type { ControlsOptions } from "../../src/engine/input/controls";

/** A board, as far as the page can imitate it: its screen and its controls. */
export interface Preview extends ControlsOptions {
	readonly name: string;
}

/** No board, but just a field. */
export function screenOf({ width, height }: Field): Preview {
	return { name: "", width, height, touch: true };
}

export const BROWSER = screenOf(SQUARE);

const HOW_TO_PLAY: Record<NonNullable<Preview["scheme"]>, string> = {
	buttons: "← and → and Space are its three buttons.",
	"two-buttons": "← and → are its two buttons. Firing is automatic, and holding both pauses.",
	stick: "← and → are its stick, and Space is its button.",
	keys: "← and → and Space are its keys.",
	touch: "It has touch alone, so use the pointer on the picture.",
};

/** Whether a phone shows this group of buttons for thumbs. */
export function hasPad({ scheme }: Preview, id: string): boolean {
	return scheme === "two-buttons" ? id === "steering" : scheme !== "touch";
}

/** What to say under the table of controls. */
export function describe({ name, width, height, scheme = "buttons", touch }: Preview): string {
	if (!name) return "Or drag on the picture to steer and fire. In a menu, tap what you want.";
	const alsoTouch = touch && scheme !== "touch" ? " The pointer is a finger on its screen." : "";
	return `This is ${name}, ${width}×${height}. ${HOW_TO_PLAY[scheme]}${alsoTouch}`;
}
