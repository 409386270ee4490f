import { largeFace } from "../../resources/font";
import { colors } from "../../resources/palette";
import { frozen } from "../engine/frozen";
import type { Color } from "../engine/video/display";
import { label, panel, type Page } from "../engine/video/page";
import { BLANK } from "../engine/video/presenter";
import type { Game } from "../game/game";

/** A headline on a panel, in the middle of the playfield. */
export function banner(text: string, color: Color): Page {
	const headline = label(text, 112, color, { face: largeFace });
	return frozen([panel(104, headline.width + 24, 30, color), headline]);
}

const WON = banner("YOU WIN!", colors.green);
const LOST = banner("GAME OVER", colors.red);

/** What a game that is over has to say for itself. */
export function bannerFor({ phase }: Game): Page {
	return phase === "won" ? WON : phase === "lost" ? LOST : BLANK;
}
