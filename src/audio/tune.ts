// People's own tunes import from this path.
export type { TuneSource } from "../engine/audio/tune";
