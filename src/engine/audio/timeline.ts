import { TICKS_PER_SECOND } from "../ticks";
import { SAMPLE_RATE } from "./audio-out";

export const SAMPLES_PER_TICK = (SAMPLE_RATE / TICKS_PER_SECOND) | 0;

/** Long sounds are queued this far ahead, so that they play on while the whole screen is repainted. */
export const LOOKAHEAD = 10 * SAMPLES_PER_TICK;

/**
 * Time in samples, counted by ticks. The mixer does not say where it has got to, and one with no
 * sound card behind it never moves, so nothing waits on it.
 */
export interface Timeline {
	now: number;
	/** When the last sound queued will end, or 0 if all is quiet. */
	end: number;
}
