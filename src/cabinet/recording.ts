import type { FieldName } from "../engine/field";
import type { Buttons } from "../engine/input/buttons";
import type { Level, Pack } from "../game/level";

/** In place of buttons: the autopilot plays. */
export const AUTO: Buttons = 8;

/** One game, as what is needed to play it again. */
export interface Recording {
	readonly mode: string;
	/** Without it, the square one. */
	readonly field?: FieldName;
	readonly seed: number;
	/** Each is `ticks << 4 | buttons`. */
	readonly runs: number[];
	/** The name of the user's own level, if it began with one. */
	readonly levelName?: string;
	readonly level?: Level | Pack;
}

export function record(runs: number[], buttons: Buttons, ticks: number = 1): void {
	const last = runs.length - 1;
	if (last >= 0 && (runs[last] & 15) === buttons) runs[last] += ticks << 4;
	else runs.push((ticks << 4) | buttons);
}
