import { Checksum } from "../checksum";
import type { Storage } from "../host";
import { headerOf, unseal } from "./envelope";
import { isObject, Sieve } from "./sieve";

/** What a game saves. As JSON it must stay under 4,000 bytes, which is all that a board stores. */
export interface Format<T> {
	/** The game's own. No two games with different names touch each other's records. */
	readonly name: string;
	/** Raise it for a change that an older build cannot read. A build leaves higher versions alone. */
	readonly version: number;
	/** The record before anything has been saved. */
	readonly empty: T;
	/** Where the two copies are stored, if not under keys made from the name. */
	readonly keys?: readonly string[];
	/** From the JSON of this version or an earlier one. The default keeps what is like `empty`. */
	read?(data: Readonly<Record<string, unknown>>, sieve: Sieve, version: number): T;
}

const FAILED =
	"Scores and settings cannot be saved. They will last until the game is switched off.";
const NEWER =
	"The saved scores are from a newer version. They are safe, but nothing will be saved.";
const DAMAGED = "The saved scores were damaged and could not be read.";
const PARTLY_DAMAGED = "Some saved scores or settings were damaged. The rest have been kept.";

interface Reading<T> {
	/** `newer?` has a later version's number but fails its checksum, so it may only be damaged. */
	readonly state: "sound" | "flawed" | "missing" | "damaged" | "newer" | "newer?";
	readonly value?: T;
}

/**
 * A record that outlasts a restart, in two checksummed copies. A write erases before it stores, so
 * one copy is always left whole while the other is replaced.
 */
export class SavedRecord<T extends object> {
	value: T;
	/** There is a change for `flush` to write. */
	unsaved = false;
	/** The first line of the copy that is known to be whole, and which copy that is. */
	#storedHeader = "";
	#safeCopy = 1;
	#readOnly = false;
	#problem: string | undefined;
	#complained = false;
	readonly #storage: Storage;
	readonly #format: Format<T>;
	readonly #keys: readonly string[];

	constructor(storage: Storage, format: Format<T>) {
		this.#storage = storage;
		this.#format = format;
		// A board's keys have at most 15 characters, and a name may have more.
		const stem = new Checksum().addText(format.name).toString();
		this.#keys = format.keys ?? [`${stem}-a`, `${stem}-b`];
		this.value = new Sieve().like(format.empty, undefined);
		this.reload();
	}

	change(change: Partial<T>): void {
		this.value = { ...this.value, ...change };
		this.unsaved = true;
	}

	/** Writes what has changed. On a board this stalls the sound, so choose a quiet moment. */
	flush(): void {
		if (!this.unsaved) return;
		this.unsaved = false;
		const body = JSON.stringify(this.value);
		const header = this.#headerOf(body);
		if (this.#readOnly || header === this.#storedHeader) return;
		try {
			const [safe, copy] = [this.#safeCopy, header + body];
			this.#storage.write(this.#keys[1 - safe], copy);
			this.#safeCopy = 1 - safe;
			this.#storedHeader = "";
			this.#storage.write(this.#keys[safe], copy);
			this.#storedHeader = header;
		} catch {
			if (!this.#complained) this.#problem = FAILED;
			this.#complained = true;
		}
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
		this.#storedHeader = this.#headerOf(JSON.stringify(this.value));
	}

	/** What the player has yet to be told. Each problem is given out once. */
	takeProblem(): string | undefined {
		const problem = this.#problem;
		this.#problem = undefined;
		return problem;
	}

	#headerOf(body: string): string {
		return headerOf(this.#format.name, this.#format.version, body);
	}

	#load(): void {
		const readings = this.#keys.map((key) => this.#decode(this.#storage.read(key)));
		const states = readings.map(({ state }) => state);
		const best = states.indexOf(states.includes("sound") ? "sound" : "flawed");
		if (best >= 0) {
			this.value = readings[best].value as T;
			this.#safeCopy = best;
		}
		this.#readOnly = states.includes("newer") || (best < 0 && states.includes("newer?"));
		if (this.#readOnly) this.#problem = NEWER;
		else if (states[best] === "flawed") this.#problem = PARTLY_DAMAGED;
		else if (best < 0 && states.includes("damaged")) this.#problem = DAMAGED;
	}

	#decode(copy: string | undefined): Reading<T> {
		if (copy === undefined) return { state: "missing" };
		const format = this.#format;
		const { version, body, whole } = unseal(format.name, copy);
		if (version > format.version) return { state: whole ? "newer" : "newer?" };
		const data = whole ? parsed(body) : undefined;
		if (!isObject(data) || !Object.keys(data).length) return { state: "damaged" };
		const sieve = new Sieve();
		const value = format.read ? format.read(data, sieve, version) : sieve.like(format.empty, data);
		return { state: sieve.caught ? "flawed" : "sound", value };
	}
}

function parsed(json: string): unknown {
	try {
		return JSON.parse(json);
	} catch {
		return undefined;
	}
}
