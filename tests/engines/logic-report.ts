import { tests } from "../logic/harness";

/** Runs the tests that have been declared, and prints a line of JSON for each. */
export function report(out: { print(line: string): void }) {
	for (const { name, run } of tests.splice(0)) {
		let failure;
		try {
			run();
		} catch (error) {
			failure = (error as Error | undefined)?.stack ?? String(error);
		}
		out.print(JSON.stringify({ name, failure }));
	}
}
