import { frozen } from "../engine/frozen";
import type { Format } from "../engine/saves/saved-record";
import { settingsFrom } from "../engine/saves/saved-settings";
import { isObject, type Sieve } from "../engine/saves/sieve";
import { DEFAULT_SETTINGS, type Settings } from "../engine/settings";
import { MAX_SCORE } from "../game/game";
import { INITIALS_LENGTH, TABLE_LENGTH, type Entry, type Table } from "./high-scores";

/** The settings that only this game has. */
export interface Options {
	/** For Arcade: white art under coloured strips. */
	readonly look1978: boolean;
	readonly reducedMotion: boolean;
}

export interface Saved {
	readonly settings: Settings;
	readonly options: Options;
	readonly last: {
		readonly mode: string;
		/** Each player's initials. */
		readonly player1: string;
		readonly player2: string;
		/** What the owner has been told is wrong with the board's pack. */
		readonly packFault: string;
	};
	/**
	 * Each as text, such as "ABC 640 2712,Z-9 120", which takes a fifth of the RAM that entries would.
	 * A table is kept even while its mode is not in the build.
	 */
	readonly tables: Readonly<Record<string, string>>;
}

const EMPTY: Saved = frozen({
	settings: DEFAULT_SETTINGS,
	options: { look1978: false, reducedMotion: false },
	last: { mode: "", player1: "", player2: "", packFault: "" },
	tables: {},
});

export function tableToText(table: Table): string {
	const line = ({ initials, score, ticks }: Entry): string =>
		ticks === undefined ? `${initials} ${score}` : `${initials} ${score} ${ticks}`;
	return table.map(line).join(",");
}

export function tableFromText(text: string): Table {
	if (!text) return [];
	return text.split(",").map((line) => {
		const [initials, score, ticks] = line.split(" ");
		const entry = { initials, score: Number(score) };
		return ticks === undefined ? entry : { ...entry, ticks: Number(ticks) };
	});
}

function areInitials(text: unknown): boolean {
	if (typeof text !== "string" || text.length !== INITIALS_LENGTH) return false;
	return !text.includes(" ") && !text.includes(",");
}

function isEntry(data: unknown): boolean {
	if (!isObject(data)) return false;
	const upTo = (value: unknown, most: number): boolean =>
		Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;
	const timed = data.ticks === undefined || upTo(data.ticks, 0x7fffffff);
	return areInitials(data.initials) && upTo(data.score, MAX_SCORE) && timed;
}

/** Version 1 has a list of entries where version 2 has text. */
function tablesFrom(data: unknown, sieve: Sieve): Saved["tables"] {
	if (!sieve.passes(isObject(data))) return {};
	const tables = Object.entries(data as object).map(([name, saved]) => {
		const entries: unknown = typeof saved === "string" ? tableFromText(saved) : saved;
		const table = sieve.like<Entry[]>([], entries).filter((entry) => sieve.passes(isEntry(entry)));
		return [name, tableToText(table.slice(0, TABLE_LENGTH))];
	});
	return Object.fromEntries(tables.filter(([, text]) => text));
}

export const SAVE_FORMAT: Format<Saved> = frozen({
	name: "xs-invaders",
	version: 2,
	keys: ["save-a", "save-b"],
	empty: EMPTY,
	read(data, sieve, version) {
		const last = sieve.like(EMPTY.last, data.last);
		const initials = (text: string): string =>
			sieve.passes(!text || areInitials(text)) ? text : "";
		return {
			settings: settingsFrom(data.settings, sieve),
			options: sieve.like(EMPTY.options, data.options),
			last: { ...last, player1: initials(last.player1), player2: initials(last.player2) },
			tables: tablesFrom(version === 1 ? data.scores : data.tables, sieve),
		};
	},
});
