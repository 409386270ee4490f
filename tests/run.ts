// Runs every *.test.ts under tests, or only those in the folders named on the command line.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fromRoot } from "../tools/paths";

const folders = process.argv.length > 2 ? process.argv.slice(2) : ["."];
const files = folders.flatMap((folder) =>
	readdirSync(fromRoot("tests", folder), { recursive: true, encoding: "utf8" })
		.filter((name) => name.endsWith(".test.ts"))
		.map((name) => join("tests", folder, name)),
);
const options = ["--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
const { status } = spawnSync(process.execPath, ["--import=tsx", "--test", ...options, ...files], {
	cwd: fromRoot(),
	stdio: "inherit",
});
process.exitCode = status ?? 1;
