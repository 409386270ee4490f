// The game's lettering. It starts as the engine's, which is drawn in src/engine/video/font.ts.
import { boldArt, plainArt } from "../src/engine/video/font";
import { face } from "../src/engine/video/typeface";

export { boldFace, largeFace, smallFace } from "../src/engine/video/font";

// For glyphs of your own, take a face out of the line above and make it here. Each key names the
// glyphs drawn under it, and later ones replace earlier ones:
//
//     export const smallFace = face({ ...plainArt, A: `
//         .###.
//         #...#
//         …
//     ` }, 1);

/** The name on the title: up to 8 letters. */
export const LOGO = "INVADERS";
export const logoFace = face(plainArt, 4, LOGO);
/** For the fields that are smaller than `square`. */
export const smallLogoFace = face(boldArt, 2, LOGO);
