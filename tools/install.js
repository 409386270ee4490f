// Installs a fresh clone's dependencies, so that any one command is enough to get going.
// It is plain JavaScript because it runs before there is anything to run TypeScript with.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);

/**
 * @param {string} path
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(path) {
	const file = new URL(path, root);
	return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {};
}

// An installed package has no lock file: npm has already brought its dependencies.
const wanted = Object.entries(packagesIn("package-lock.json"));
const installed = packagesIn("node_modules/.package-lock.json");

if (wanted.some(([name, it]) => name && !it.optional && installed[name]?.version !== it.version)) {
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
