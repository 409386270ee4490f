// People's own effects import from this path.
export type { EffectSource } from "../engine/audio/clip";
