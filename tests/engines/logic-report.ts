import { tests } from "../logic/harness";

/** Runs the tests that have been declared, and prints a line of JSON for each. */
export function report(out: { print(line: string): void }) {
	for (const { name, run } of tests.splice(0)) {
		let failure;
		try {
			// Nothing would wait for it, so it could never fail.
			if (run() instanceof Promise) throw new Error("a logic test cannot be async");
		} catch (error) {
			failure = (error as Error | undefined)?.stack ?? String(error);
		}
		out.print(JSON.stringify({ name, failure }));
	}
}
