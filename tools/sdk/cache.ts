import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { UserError } from "../../host/formats/user-error";

/** A short name for some contents. */
export function digest(...parts: (string | Uint8Array)[]): string {
	const hash = createHash("sha256");
	for (const part of parts) hash.update(part).update("\0");
	return hash.digest("hex").slice(0, 12);
}

/** A folder of the user's own, outside the package, for what can be made again. */
export function cacheFolder(...names: string[]): string {
	const base = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
	const folder = resolve(base, "xs-invaders", ...names);
	try {
		mkdirSync(folder, { recursive: true });
	} catch {
		throw new UserError(`cannot create ${folder}; set XDG_CACHE_HOME to a folder you can write to`);
	}
	return folder;
}

/** A new folder for one run of a program. The caller removes it. */
export function runFolder(): string {
	return mkdtempSync(join(cacheFolder("runs"), "run-"));
}

/** Leaves an unchanged file alone, so that make does not rebuild what depends on it. */
export function writeIfChanged(path: string, contents: string | Uint8Array): void {
	if (!readIfThere(path)?.equals(Buffer.from(contents))) writeFileSync(path, contents);
}

export function readIfThere(path: string): Buffer | undefined {
	try {
		return readFileSync(path);
	} catch {
		return undefined;
	}
}
