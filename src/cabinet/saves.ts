import type { Storage } from "../engine/host";
import { SavedRecord } from "../engine/saves/saved-record";
import type { Settings } from "../engine/settings";
import { sameEntry, withEntry, type Entry, type Table } from "./high-scores";
import { SAVE_FORMAT, tableFromText, tableToText, type Options, type Saved } from "./save-format";

/** Begins the name of a pack's table. */
export const PACK_TABLE = "pack-";
/** Every change to a pack makes a new table, and a board stores only 4,000 bytes. */
const MAX_PACK_TABLES = 4;

/** The invaders' scores and settings. */
export class Saves extends SavedRecord<Saved> {
	constructor(storage: Storage) {
		super(storage, SAVE_FORMAT);
	}

	get settings(): Settings {
		return this.value.settings;
	}

	get options(): Options {
		return this.value.options;
	}

	changeSettings(change: Partial<Settings>): void {
		this.change({ settings: { ...this.settings, ...change } });
	}

	changeOptions(change: Partial<Options>): void {
		this.change({ options: { ...this.options, ...change } });
	}

	remember(last: Partial<Saved["last"]>): void {
		this.change({ last: { ...this.value.last, ...last } });
	}

	table(name: string): Table {
		const { tables } = this.value;
		return tableFromText(Object.hasOwn(tables, name) ? tables[name] : "");
	}

	/** 0 for an empty table. */
	best(name: string): number {
		return this.table(name)[0]?.score ?? 0;
	}

	addScore(name: string, entry: Entry): void {
		this.#setTable(name, withEntry(this.table(name), entry));
	}

	/** Where an entry stands, from 0, or -1 if better ones have pushed it out. */
	find(name: string, entry: Entry): number {
		return this.table(name).findIndex((other) => sameEntry(entry, other));
	}

	/** Returns the entry's place. */
	sign(name: string, entry: Entry, initials: string): number {
		const place = this.find(name, entry);
		const signed = (old: Entry, at: number): Entry => (at === place ? { ...old, initials } : old);
		this.#setTable(name, this.table(name).map(signed));
		return place;
	}

	/** Returns a way to undo it, which keeps what has been scored in between. */
	eraseScores(): () => void {
		let erased = this.value.tables;
		this.change({ tables: {} });
		return () => {
			for (const [name, text] of Object.entries(erased)) {
				const old = tableFromText(text);
				const since = this.table(name).filter((a) => !old.some((b) => sameEntry(a, b)));
				this.#setTable(name, since.reduce(withEntry, old));
			}
			erased = {};
		};
	}

	/** The table goes to the end, so the packs that are dropped are those longest unplayed. */
	#setTable(name: string, table: Table): void {
		if (!table.length) return;
		const others = Object.entries(this.value.tables).filter(([other]) => other !== name);
		const all = [...others, [name, tableToText(table)]];
		const old = all.filter(([it]) => it.startsWith(PACK_TABLE)).slice(0, -MAX_PACK_TABLES);
		this.change({ tables: Object.fromEntries(all.filter((it) => !old.includes(it))) });
	}
}
