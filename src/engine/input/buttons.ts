/** The buttons that are down in one tick, as a mask. */
export type Buttons = number;

export const LEFT: Buttons = 1;
export const RIGHT: Buttons = 2;
export const FIRE: Buttons = 4;
