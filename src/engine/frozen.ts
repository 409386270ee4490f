/**
 * Freezes data all the way down. XS keeps preloaded objects in flash, but for each one that is not
 * frozen it also keeps a pointer in RAM, and warns when linking.
 */
export function frozen<T>(value: T): T {
	if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
		Object.freeze(value);
		Object.values(value).forEach(frozen);
	}
	return value;
}
