export const TABLE_LENGTH = 5;
export const INITIALS_LENGTH = 3;

export interface Entry {
	readonly initials: string;
	readonly score: number;
}

/** Best first. */
export type Table = readonly Entry[];

/** Where a score would stand, from 0, or -1. Of two equal scores the older stays ahead. */
export function placeOf(score: number, table: Table): number {
	const place = table.filter((entry) => entry.score >= score).length;
	return score > 0 && place < TABLE_LENGTH ? place : -1;
}

export function withEntry(table: Table, entry: Entry): Table {
	const place = placeOf(entry.score, table);
	if (place < 0) return table;
	return [...table.slice(0, place), entry, ...table.slice(place, TABLE_LENGTH - 1)];
}
