import { colors } from "../../resources/palette";
import type { Color } from "../engine/video/display";

/** How a game stands against others. */
export interface Standing {
	/** Whose turn it is, when two play. */
	readonly player?: 1 | 2;
	readonly otherScore?: number;
	/** The score to beat. Leave it out where there is no table. */
	readonly best?: number;
}

export function colorOfPlayer(player: number): Color {
	return player === 1 ? colors.cyan : colors.pink;
}

export function nameOfPlayer(player: number): string {
	return player === 1 ? "P1 " : "P2 ";
}

/** The first score of an empty table beats nothing. */
export function beatsBest(score: number, best: number): boolean {
	return best > 0 && score > best;
}
