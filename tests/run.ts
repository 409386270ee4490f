// Runs every *.test.ts under tests, or only those whose paths there start with the arguments:
// `simulator` is that folder, and `engines/node` is one file.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, normalize } from "node:path";
import { fromRoot } from "../tools/paths";

const all = readdirSync(fromRoot("tests"), { recursive: true, encoding: "utf8" })
	.filter((name) => name.endsWith(".test.ts"))
	.sort();

function matching(wanted: string) {
	const start = normalize(wanted).replace(/^tests[/\\]/, "");
	const found = all.filter((name) => name.startsWith(start));
	if (found.length) return found;
	console.error(`error: no test file starts with ${join("tests", start)}`);
	process.exit(2);
}

const chosen = process.argv.length > 2 ? process.argv.slice(2).flatMap(matching) : all;
const files = chosen.map((name) => join("tests", name));
const options = ["--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
const { status } = spawnSync(process.execPath, ["--import=tsx", "--test", ...options, ...files], {
	cwd: fromRoot(),
	stdio: "inherit",
});
process.exitCode = status ?? 1;
