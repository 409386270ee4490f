// People's own fonts import from this path.
export { face } from "../engine/video/typeface";
