export const MAX_ROWS = 6;
export const MAX_COLUMNS = 11;

export interface LevelAlien {
	readonly sprite: string;
	readonly points: number;
	readonly hits?: number;
}

/** A formation as people write it: the contents of a level file. */
export interface Level {
	readonly name: string;
	/** Pixels a second, for a gliding march. */
	readonly speed?: number;
	readonly aliens: Readonly<Record<string, LevelAlien>>;
	/** Top first. Each letter is a key of `aliens`; a dot or a space is a gap. */
	readonly rows: readonly string[];
}
