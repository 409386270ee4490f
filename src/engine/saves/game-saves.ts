import type { Saves } from "../cartridge";
import type { Storage } from "../host";
import { DEFAULT_SETTINGS, type Settings } from "../settings";
import { SavedRecord } from "./saved-record";
import { settingsFrom } from "./saved-settings";

/** All that a small game needs to save: the settings, and values of the same types as `empty`. */
export class GameSaves<T extends object>
	extends SavedRecord<T & { settings: Settings }>
	implements Saves
{
	constructor(storage: Storage, name: string, empty: T) {
		super(storage, {
			name,
			version: 1,
			empty: { ...empty, settings: DEFAULT_SETTINGS },
			read: (data, sieve) => ({
				...sieve.like(empty, data),
				settings: settingsFrom(data.settings, sieve),
			}),
		});
	}

	get settings(): Settings {
		return this.value.settings;
	}

	changeSettings(change: Partial<Settings>): void {
		this.value = { ...this.value, settings: { ...this.settings, ...change } };
		this.unsaved = true;
	}
}
