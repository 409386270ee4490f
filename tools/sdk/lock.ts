import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { lock } from "proper-lockfile";

/** How long a killed owner holds the others up. A live one is never so silent, however busy. */
const SILENCE_MS = 60_000;

/** Does some work in a folder once no other live process is working there. */
export async function withLock<T>(folder: string, work: () => Promise<T>): Promise<T> {
	const release = await acquire(folder);
	try {
		return await work();
	} finally {
		await release();
	}
}

/** The library's own retries would also wait for ever on a folder that cannot be written to. */
async function acquire(folder: string): Promise<() => Promise<void>> {
	for (;;) {
		try {
			return await lock(folder, { lockfilePath: join(folder, "busy"), stale: SILENCE_MS });
		} catch (error) {
			if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
			await sleep(100);
		}
	}
}
