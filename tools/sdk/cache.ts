import { createHash } from "node:crypto";
import {
	linkSync,
	mkdirSync,
	mkdtempSync,
	readFileSync,
	rmSync,
	statSync,
	utimes,
	writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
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

const HEARTBEAT_MS = 5_000;
/** A dead owner's id may have passed to another process, so silence frees a lock too. */
const SILENCE_MS = 120_000;

/** Does some work in a folder once no other live process is working there. */
export async function withLock<T>(folder: string, work: () => Promise<T>): Promise<T> {
	const lock = join(folder, "lock");
	while (!tryLock(lock)) {
		// The second look is in case the owner finished, and another took its place, meanwhile.
		if (isAbandoned(lock) && isAbandoned(lock)) rmSync(lock, { force: true });
		else await sleep(100);
	}
	const heartbeat = setInterval(() => utimes(lock, new Date(), new Date(), () => {}), HEARTBEAT_MS);
	try {
		return await work();
	} finally {
		clearInterval(heartbeat);
		rmSync(lock, { force: true });
	}
}

function isAbandoned(lock: string): boolean {
	const owner = readIfThere(lock);
	const stats = statSync(lock, { throwIfNoEntry: false });
	if (!owner || !stats) return false;
	return !isAlive(Number(owner)) || Date.now() - stats.mtimeMs > SILENCE_MS;
}

function tryLock(lock: string): boolean {
	// A link appears whole or not at all, so a lock is never seen without its owner's id.
	const claim = `${lock}.${process.pid}`;
	writeFileSync(claim, String(process.pid));
	try {
		linkSync(claim, lock);
		return true;
	} catch (error) {
		if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
		throw error;
	} finally {
		rmSync(claim);
	}
}

function isAlive(pid: number): boolean {
	try {
		return pid > 0 && process.kill(pid, 0);
	} catch {
		return false;
	}
}
