/** The buttons that are down in one tick, as a mask. */
export type Buttons = number;

export const LEFT: Buttons = 1;
export const RIGHT: Buttons = 2;
export const FIRE: Buttons = 4;
// 8 is no button's, so that a recording can use it as a mark of its own.

/** Few boards have these three, so a game should be playable without them. */
export const UP: Buttons = 16;
export const DOWN: Buttons = 32;
export const SECOND: Buttons = 64;

/** A pause key, LEFT and RIGHT held together, or a tap on the top line of the field. */
export const PAUSE: Buttons = 128;

export const ALL_BUTTONS: Buttons = LEFT | RIGHT | FIRE | UP | DOWN | SECOND | PAUSE;
