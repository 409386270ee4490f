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

/** The highest score of all, this game's included. Undefined where there is no table. */
export function highest(score: number, { best, otherScore }: Standing): number | undefined {
	return best === undefined ? undefined : Math.max(best, score, otherScore ?? 0);
}

/** The first score of an empty table beats nothing. */
export function leads(score: number, { best, otherScore }: Standing): boolean {
	const toBeat = Math.max(best ?? 0, otherScore ?? 0);
	return toBeat > 0 && score > toBeat;
}
