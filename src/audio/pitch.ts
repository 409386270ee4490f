// People's own effects import from this path.
export { notes, slide } from "../engine/audio/pitch";
