// People's own modes import from this path.
export { FIELD } from "../engine/field";
export { fixed, ONE, toNumber, ZERO, type Fixed } from "../engine/fixed";
export { perTick, TICKS_PER_SECOND, ticksOf } from "../engine/ticks";
