import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { colors } from "../../resources/palette";
import { plainFolder } from "../folders";
import { desktopMissing, openDesktop, until } from "../simulator/desktop";
import { env, install, tarball } from "./copy";

/** A folder's own time changes too if a file is made in it and then removed. */
function timesIn(folder: string) {
	const names = [".", ...readdirSync(folder, { recursive: true, encoding: "utf8" })];
	return Object.fromEntries(names.map((name) => [name, statSync(join(folder, name)).mtimeMs]));
}

test(
	"installed, sim shows the title and writes nothing into the package or the user's project",
	{ skip: desktopMissing() },
	async (t) => {
		const desktop = await openDesktop(t);
		// With no space in its path, the package is built where it lies and not from a copy.
		const { cwd, command } = install(tarball(), plainFolder());
		const before = timesIn(cwd);

		const sim = spawn(command, ["sim"], {
			cwd,
			env: { ...desktop.env, PATH: env.PATH, XDG_CACHE_HOME: plainFolder() },
		});
		t.after(() => sim.kill());
		let errors = "";
		sim.stderr.on("data", (text) => (errors += text));
		const showsTitle = () => {
			assert.equal(sim.exitCode, null, errors);
			return desktop.screenshot().filter((pixel) => pixel === colors.yellow).length > 1000;
		};
		await until("the title", showsTitle, 1200);
		sim.kill();
		await once(sim, "close");

		assert.deepEqual(timesIn(cwd), before);
	},
);
