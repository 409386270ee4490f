import { frozen } from "../engine/frozen";

export const MAX_ROWS = 6;
export const MAX_COLUMNS = 11;
export const MAX_HITS = 99;
export const MAX_POINTS = 100_000;

/** A level's own art: two frames side by side, each at most this large. */
export const MAX_ART_WIDTH = 12;
export const MAX_ART_HEIGHT = 8;
/** Each ink is a draw call for every alien, and a layer on a board's heap. */
export const MAX_ART_INKS = 3;

/** What a board's heap holds of one file. Sprites and kinds that are alike count once. */
export const MAX_PACK_LEVELS = 12;
export const MAX_PACK_SPRITES = 8;
export const MAX_PACK_KINDS = MAX_ROWS * MAX_COLUMNS;

export type Behaviour = "dive" | "split" | "shield";
export const BEHAVIOURS: readonly Behaviour[] = frozen(["dive", "split", "shield"]);

export interface LevelAlien {
	/** One of the level's own `sprites`, or else a built-in one. */
	readonly sprite: string;
	readonly points: number;
	readonly hits?: number;
	readonly does?: Behaviour;
}

/** A formation as people write it: the contents of a level file. */
export interface Level {
	readonly version?: 1 | 2;
	readonly name: string;
	/** Pixels a second on the square field, for a gliding march. */
	readonly speed?: number;
	/** Text art by name, a string for each line. */
	readonly sprites?: Readonly<Record<string, readonly string[]>>;
	readonly aliens: Readonly<Record<string, LevelAlien>>;
	/** Top first. Each letter is a key of `aliens`; a dot or a space is a gap. */
	readonly rows: readonly string[];
}

/** Several levels in one file. It goes wherever a level does. */
export interface Pack {
	readonly version?: 2;
	readonly name: string;
	readonly levels: readonly Level[];
}

export function levelsOf(file: Level | Pack): readonly Level[] {
	return "levels" in file ? file.levels : [file];
}
