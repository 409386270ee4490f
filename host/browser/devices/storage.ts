import type { Storage } from "../../../src/engine/host";

/** A static host may keep other people's pages on the same origin. */
const PREFIX = "xs-invaders/";

/** Both calls throw where the browser forbids storage, and the cabinet tells the player. */
export const storage: Storage = {
	read: (key) => localStorage.getItem(PREFIX + key) ?? undefined,
	write: (key, value) => localStorage.setItem(PREFIX + key, value),
};

/** For what is the page's own. Undefined if there is none, or storage is forbidden. */
export function recall(key: string): string | undefined {
	try {
		return storage.read(key);
	} catch {
		return undefined;
	}
}

/** False if storage is forbidden or full. */
export function remember(key: string, value: string): boolean {
	try {
		storage.write(key, value);
		return true;
	} catch {
		return false;
	}
}
