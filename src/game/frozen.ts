// People's own modes, sprites and tunes import from this path.
export { frozen } from "../engine/frozen";
