// People's own sprites import from this path.
export { Sheet, type Sprite } from "../engine/video/sprite";
