// The user's files, with every failure turned into a message that names the file.
import { closeSync, openSync, readSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { MAX_LEVEL_BYTES, parseLevel } from "../../host/formats/level-file";
import { MAX_REPLAY_BYTES, parseReplay } from "../../host/formats/replay-file";
import { UserError } from "../../host/formats/user-error";
import type { Recording } from "../../src/cabinet/recording";
import type { Level } from "../../src/game/level";

export function withFile<T>(verb: "read" | "write", path: string, work: () => T): T {
	try {
		return work();
	} catch (error) {
		const [, cause] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
		throw cause ? new UserError(`cannot ${verb} ${path}: ${cause}`) : error;
	}
}

/** Reads no further than the limit, so that a huge file or an endless pipe is refused at once. */
export function readText(path: string, maxBytes: number, limit: string): string {
	const buffer = Buffer.alloc(maxBytes + 1);
	let length = 0;
	withFile("read", path, () => {
		const file = openSync(path, "r");
		try {
			let count: number;
			do length += count = readSync(file, buffer, length, buffer.length - length, null);
			while (count && length < buffer.length);
		} finally {
			closeSync(file);
		}
	});
	if (length > maxBytes) throw new UserError(`${path}: larger than the limit of ${limit}`);
	return buffer.toString("utf8", 0, length);
}

export function readLevel(path: string): Level {
	return parseLevel(readText(path, MAX_LEVEL_BYTES, "64 KB"), path);
}

export function readReplay(path: string): Recording {
	return parseReplay(readText(path, MAX_REPLAY_BYTES, "8 MB"), path);
}
