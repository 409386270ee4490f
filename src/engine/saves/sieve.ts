export function isObject(data: unknown): data is Readonly<Record<string, unknown>> {
	return typeof data === "object" && data !== null && !Array.isArray(data);
}

/** Lets through what is sound in saved data, and remembers whether anything was not. */
export class Sieve {
	/** Something had to be left out. */
	caught = false;

	/** Returns `sound`. */
	passes(sound: boolean): boolean {
		this.caught ||= !sound;
		return sound;
	}

	/**
	 * `data`, wherever it has the types that `model` has, and a copy of the model elsewhere. A key
	 * that is missing is no fault, so a later release can add one. A null model takes anything.
	 */
	like<T>(model: T, data: unknown): T {
		if (isObject(model)) {
			const found = data !== undefined && this.passes(isObject(data)) ? (data as object) : {};
			const result: Record<string, unknown> = { ...model, ...found };
			for (const key of Object.keys(model)) {
				result[key] = this.like(model[key], (found as Record<string, unknown>)[key]);
			}
			return result as T;
		}
		const fits = Array.isArray(model) ? Array.isArray(data) : typeof data === typeof model;
		if (data !== undefined && (model === null || this.passes(fits))) return data as T;
		// A copy, because XS cannot turn an object that lives in flash into JSON.
		return Array.isArray(model) ? (model.map((item) => this.like(item, undefined)) as T) : model;
	}

	/** `value` if it is a whole number from `least` to `most`, or else `fallback`. */
	within(value: number, least: number, most: number, fallback: number): number {
		const sound = Number.isInteger(value) && value >= least && value <= most;
		return this.passes(sound) ? value : fallback;
	}
}
