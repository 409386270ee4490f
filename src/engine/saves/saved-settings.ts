import { DEFAULT_SETTINGS, type Settings } from "../settings";
import type { Sieve } from "./sieve";

/** Settings as they were saved, with the default in place of any that could not be used. */
export function settingsFrom(data: unknown, sieve: Sieve): Settings {
	const settings = sieve.like(DEFAULT_SETTINGS, data);
	return {
		...settings,
		volume: sieve.within(settings.volume, 0, 10, DEFAULT_SETTINGS.volume),
		brightness: sieve.within(settings.brightness, 1, 10, DEFAULT_SETTINGS.brightness),
	};
}
