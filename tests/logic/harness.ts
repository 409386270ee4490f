// Enough of a test library to run unchanged on Node, on bare XS and in the simulator.

export const tests: { name: string; run: () => void }[] = [];

export function test(name: string, run: () => void) {
	tests.push({ name, run });
}

export function ok(condition: unknown, message = "expected something true"): asserts condition {
	if (!condition) throw new Error(message);
}

/** As JSON, but what JSON would blur (NaN, a function, a Set's members) stays distinct. */
function describe(value: unknown) {
	return JSON.stringify(value, (_key, part) => {
		if (part instanceof Set || part instanceof Map) return [...part];
		const blurred = typeof part === "number" ? !Number.isFinite(part) : typeof part === "function";
		return blurred ? `<${part}>` : part;
	});
}

/** Compares numbers, strings and plain data by value. */
export function equal(actual: unknown, expected: unknown, what = "value") {
	const [got, want] = [describe(actual), describe(expected)];
	ok(got === want, `${what}: expected ${want}, got ${got}`);
}

export function near(actual: number, expected: number, within: number, what = "value") {
	const close = Math.abs(actual - expected) <= within;
	ok(close, `${what}: expected ${expected} ± ${within}, got ${actual}`);
}

export function throws(run: () => unknown, pattern: RegExp) {
	try {
		run();
	} catch (error) {
		ok(pattern.test(String(error)), `expected an error like ${pattern}, got ${error}`);
		return;
	}
	throw new Error(`expected an error like ${pattern}, got none`);
}
