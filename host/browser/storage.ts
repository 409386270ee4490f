import type { Storage } from "../../src/engine/host";

/** A static host may keep other people's pages on the same origin. */
const PREFIX = "xs-invaders/";

/** Both calls throw where the browser forbids storage, and the cabinet tells the player. */
export const storage: Storage = {
	read: (key) => localStorage.getItem(PREFIX + key) ?? undefined,
	write: (key, value) => localStorage.setItem(PREFIX + key, value),
};
