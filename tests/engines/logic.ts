// Runs files written against tests/logic/harness.ts on an engine, as tests of node:test.
import assert from "node:assert/strict";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { engineMissing, runOn } from "../../tools/engines/run";
import { fromRoot } from "../../tools/paths";
import { runFolder } from "../../tools/sdk/cache";
import { report } from "./logic-report";

export type LogicEngine = "node" | "xs" | "sim";

const logicFiles = readdirSync(fromRoot("tests", "logic"))
	.filter((name) => name.endsWith(".logic.ts"))
	.map((name) => fromRoot("tests", "logic", name));

export function testLogic(engine: LogicEngine, files = logicFiles) {
	const skip = engine !== "node" && engineMissing(engine);
	for (const file of files) {
		test(`${basename(file)} on ${engine}`, { skip }, async (t) => {
			let count = 0;
			for await (const line of reportOf(engine, file)) {
				const { name, failure } = JSON.parse(line);
				await t.test(name, () => assert.ok(failure === undefined, failure));
				count++;
			}
			assert.ok(count > 0, "the file holds no test");
		});
	}
}

async function* reportOf(engine: LogicEngine, file: string) {
	if (engine === "node") {
		await import(pathToFileURL(file).href);
		const lines: string[] = [];
		report({ print: (line) => lines.push(line) });
		return yield* lines;
	}
	const folder = runFolder();
	const entry = join(folder, "entry.ts");
	const [tests, reporter] = [file, fromRoot("tests", "engines", "logic-report.ts")].map((path) =>
		JSON.stringify(path),
	);
	writeFileSync(entry, `import ${tests}; export { report as default } from ${reporter};`);
	try {
		yield* runOn(engine, entry);
	} finally {
		rmSync(folder, { recursive: true });
	}
}
