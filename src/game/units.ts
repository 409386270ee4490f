// People's own modes import from this path.
import { SQUARE } from "../engine/field";

export { fixed, ONE, toNumber, ZERO, type Fixed } from "../engine/fixed";
export { perTick, TICKS_PER_SECOND, ticksOf } from "../engine/ticks";

/** The side of the square field. */
export const FIELD = SQUARE.width;
