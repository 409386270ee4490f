// A saved record is a line such as "xs-invaders 1 9c1f03aa", and then JSON. Every version keeps
// that first line, so that an older game can tell a newer record from a damaged one.
import { Checksum } from "../engine/checksum";
import { DEFAULT_SETTINGS, type Settings } from "../engine/settings";
import type { Table } from "./high-scores";

const MAGIC = "xs-invaders";
const VERSION = 1;

export interface Saved {
	readonly settings: Settings;
	/** By the name of the mode. A table is kept even while its mode is not in the build. */
	readonly scores: Readonly<Record<string, Table>>;
}

/** `newer?` has a later version's number but fails its checksum, so it may only be damaged. */
export type Reading = Saved | "missing" | "damaged" | "newer" | "newer?";

function header(version: number, body: string): string {
	return `${MAGIC} ${version} ${new Checksum().addText(`${version}\n${body}`).toString()}\n`;
}

export function encode(saved: Saved, version: number = VERSION): string {
	const body = JSON.stringify(saved);
	return header(version, body) + body;
}

export function decode(record: string | undefined): Reading {
	if (record === undefined) return "missing";
	const version = record.startsWith(MAGIC) ? parseInt(record.slice(MAGIC.length), 10) : 0;
	const body = record.slice(record.indexOf("\n") + 1);
	const whole = record === header(version, body) + body;
	if (version > VERSION) return whole ? "newer" : "newer?";
	if (!whole) return "damaged";
	const saved: Saved = JSON.parse(body);
	return { settings: { ...DEFAULT_SETTINGS, ...saved.settings }, scores: saved.scores };
}
