import { frozen } from "../engine/frozen";
import type { Storage } from "../engine/host";
import { DEFAULT_SETTINGS, type Settings } from "../engine/settings";
import { withEntry, type Entry, type Table } from "./high-scores";
import { decode, encode, type Saved } from "./save-format";

const KEYS = frozen(["save-a", "save-b"]);

const FAILED =
	"Scores and settings cannot be saved. They will last until the game is switched off.";
const NEWER =
	"The saved scores are from a newer version. They are safe, but nothing will be saved.";
const DAMAGED = "The saved scores were damaged and could not be read.";

/**
 * Scores and settings, and their two copies in storage. A write erases before it stores, so one
 * copy is always left whole while the other is replaced.
 */
export class Saves {
	/** There is a change for `flush` to write. */
	unsaved = false;
	// A copy, because XS cannot turn an object that lives in flash into JSON.
	#saved: Saved = { settings: { ...DEFAULT_SETTINGS }, scores: {} };
	/** The record in the copy that is known to be whole, and which copy that is. */
	#stored = "";
	#safeCopy = 1;
	#readOnly = false;
	#problem: string | undefined;
	#complained = false;
	readonly #storage: Storage;

	constructor(storage: Storage) {
		this.#storage = storage;
		this.reload();
	}

	get settings(): Settings {
		return this.#saved.settings;
	}

	table(mode: string): Table {
		const { scores } = this.#saved;
		return Object.hasOwn(scores, mode) ? scores[mode] : [];
	}

	changeSettings(change: Partial<Settings>): void {
		this.#change({ settings: { ...this.settings, ...change } });
	}

	addScore(mode: string, entry: Entry): void {
		this.#change({ scores: { ...this.#saved.scores, [mode]: withEntry(this.table(mode), entry) } });
	}

	eraseScores(): void {
		this.#change({ scores: {} });
	}

	/** Reads the storage again, unless that would lose a change. */
	reload(): void {
		if (this.unsaved) return;
		try {
			this.#load();
		} catch {
			// What could not be read may be somebody's scores, so it is not written over.
			this.#readOnly = true;
			this.#problem = FAILED;
		}
		this.#stored = encode(this.#saved);
	}

	flush(): void {
		if (!this.unsaved) return;
		this.unsaved = false;
		const record = encode(this.#saved);
		if (this.#readOnly || record === this.#stored) return;
		try {
			const safe = this.#safeCopy;
			this.#storage.write(KEYS[1 - safe], record);
			this.#safeCopy = 1 - safe;
			this.#stored = "";
			this.#storage.write(KEYS[safe], record);
			this.#stored = record;
		} catch {
			if (!this.#complained) this.#problem = FAILED;
			this.#complained = true;
		}
	}

	/** What the player has yet to be told. Each problem is given out once. */
	takeProblem(): string | undefined {
		const problem = this.#problem;
		this.#problem = undefined;
		return problem;
	}

	#change(change: Partial<Saved>): void {
		this.#saved = { ...this.#saved, ...change };
		this.unsaved = true;
	}

	#load(): void {
		const readings = KEYS.map((key) => decode(this.#storage.read(key)));
		const whole = readings.findIndex((reading) => typeof reading === "object");
		if (whole >= 0) {
			this.#saved = readings[whole] as Saved;
			this.#safeCopy = whole;
		}
		this.#readOnly = readings.includes("newer") || (whole < 0 && readings.includes("newer?"));
		if (this.#readOnly) this.#problem = NEWER;
		else if (readings.every((reading) => reading === "damaged")) this.#problem = DAMAGED;
	}
}
