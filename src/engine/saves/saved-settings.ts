import { DEFAULT_SETTINGS, MAX_SHIFT, type Settings } from "../settings";
import type { Sieve } from "./sieve";

/** Settings as they were saved, with the default in place of any that could not be used. */
export function settingsFrom(data: unknown, sieve: Sieve): Settings {
	const settings = sieve.like(DEFAULT_SETTINGS, data);
	return {
		...settings,
		volume: sieve.within(settings.volume, 0, 10, DEFAULT_SETTINGS.volume),
		brightness: sieve.within(settings.brightness, 1, 10, DEFAULT_SETTINGS.brightness),
		shiftX: sieve.within(settings.shiftX, -MAX_SHIFT, MAX_SHIFT, 0),
		shiftY: sieve.within(settings.shiftY, -MAX_SHIFT, MAX_SHIFT, 0),
	};
}
