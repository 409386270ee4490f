/** The screens that boards have. Each has a skin in host/simulator/skins. */
export const SIZES = ["240x240", "320x240", "240x320"] as const;

export type Size = (typeof SIZES)[number];
