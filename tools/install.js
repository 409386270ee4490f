// Installs a fresh clone's dependencies, so that any one command is enough to get going.
// It is plain JavaScript because it runs before there is anything to run TypeScript with.
import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";

const root = new URL("..", import.meta.url);
const lock = new URL("package-lock.json", root);
const installed = new URL("node_modules/.package-lock.json", root);

// An installed package has no lock file: npm has already brought its dependencies.
if (
	existsSync(lock) &&
	(!existsSync(installed) || statSync(installed).mtimeMs < statSync(lock).mtimeMs)
) {
	console.error("Installing dependencies…");
	const { status } = spawnSync("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"], {
		cwd: root,
		// Standard output belongs to the command, which may be printing JSON.
		stdio: ["ignore", 2, 2],
		shell: process.platform === "win32",
	});
	if (status !== 0) {
		console.error("The dependencies could not be installed. Run `npm ci` to see why.");
		process.exit(1);
	}
}
