// What a set-up page is. Pages know nothing of Piu, so they also run on Node.
import { colors } from "../../../resources/palette";
import type { Cabinet } from "../../cabinet/cabinet";
import type { Board } from "../board";
import type { Buttons } from "../input/buttons";
import type { Color } from "../video/display";

export interface Row {
	readonly label: string;
	readonly value?: string;
	/** The value's, if not cyan. */
	readonly color?: Color;
	/** The row is outlined in green. */
	readonly lit?: boolean;
	/** Small print under the label. */
	readonly detail?: string;
	/** A second line of it, in orange. A row that may come to have one starts with "". */
	readonly warning?: string;
	/** Shown at the foot of the screen while the row is chosen: up to two lines of 37 letters. */
	readonly hint?: string;
	/** Taking it does not beep. */
	readonly quiet?: boolean;
	/** For FIRE or a tap. */
	take?(): void;
	/** For a number. FIRE gives it LEFT and RIGHT, until FIRE is pressed again. */
	adjust?(step: number): void;
}

export interface Page {
	readonly title: string;
	readonly testCard?: boolean;
	/** The buttons do not work this page's rows. */
	readonly keepsButtons?: boolean;
	/** Asked for again after each change. Always the same number of rows. */
	rows(): Row[];
	/** When it gives a text, that replaces the row's hint. */
	hint?(): string | undefined;
	/** Returns true if the page has changed. */
	tick?(nowMs: number, held: Buttons, pressed: Buttons): boolean;
	onEnter?(): void;
	/** Called once, however the page is left. */
	onLeave?(): void;
}

/** What a page can reach. */
export interface Visit {
	readonly board: Board;
	readonly cabinet: Cabinet;
	open(page: Page): void;
	/** From the first page, this ends the set-up. */
	back(): void;
}

export function backRow(visit: Visit, hint?: string): Row {
	return { label: "BACK", hint, take: () => visit.back() };
}

export function switchRow(label: string, on: boolean, hint: string, take: () => void): Row {
	return { label, value: on ? "ON" : "OFF", color: on ? colors.green : colors.grey, hint, take };
}
