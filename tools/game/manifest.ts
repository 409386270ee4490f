import type { Plugin } from "esbuild";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeIfChanged } from "../sdk/cache";
import { appFolder } from "../sdk/sdk";
import { bundle, ENGINE, type GameFolder } from "./folder";

export interface GameManifest {
	readonly include: string[];
	readonly modules: Record<string, string | string[]>;
}

/** The engine and the host stay the modules that they are in any other build. */
const linkToEngine: Plugin = {
	name: "engine",
	setup(build) {
		build.onResolve({ filter: new RegExp(`^${ENGINE}$`) }, () => ({
			path: "src/engine/index",
			external: true,
		}));
	},
};

/**
 * The app's manifest with another game in place of the invaders, to be saved in `folder`. The game
 * is bundled into a main.js there, so its own path and layout can be anything.
 */
export async function gameManifest(game: GameFolder, folder: string): Promise<GameManifest> {
	const contents = `
		import { openBoard } from "host/current/board";
		import { run } from "src/engine/run";
		import cartridge from ${JSON.stringify(game.entry)};
		export default function main() { run(openBoard(), cartridge); }`;
	const main = await bundle({
		stdin: { contents, resolveDir: folder },
		external: ["host/current/board", "src/engine/run"],
		plugins: [linkToEngine],
	});
	writeIfChanged(join(folder, "main.js"), main);

	const app = appFolder();
	const manifest = join(app, "manifest.json");
	const invaders = Object.entries<string>(JSON.parse(readFileSync(manifest, "utf8")).modules)
		.filter(([name]) => !name.startsWith("src/engine/"))
		.map(([, source]) => join(app, source));
	return { include: [manifest], modules: { main: "./main", "~": invaders } };
}
