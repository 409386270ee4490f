// People think in seconds, and a game counts ticks. Convert once, ahead of play.
import { fixed, type Fixed } from "./fixed";

export const TICKS_PER_SECOND = 60;

export function perTick(perSecond: number): Fixed {
	return fixed(perSecond / TICKS_PER_SECOND);
}

/** Keeps the fraction of a tick, for a timer that carries its remainder. */
export function ticksOf(ms: number): Fixed {
	return fixed((ms * TICKS_PER_SECOND) / 1000);
}
