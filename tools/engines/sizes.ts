/** The sizes that have a skin in host/simulator/skins, for a bare mcconfig. `sim` makes its own. */
export const SIZES = ["240x240", "320x240", "240x320"] as const;

export type Size = `${number}x${number}`;
