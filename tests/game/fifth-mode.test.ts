import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { modes } from "../../resources/modes/index";
import { Game } from "../../src/game/game";
import { fromRoot } from "../../tools/paths";
import { temporaryFolder } from "../folders";
import { masher, pilot, until } from "../logic/players";
import { checkEveryFrame } from "../video/pictures";

test("the mode in docs/making.md plays as it is written there", async () => {
	const page = readFileSync(fromRoot("docs", "making.md"), "utf8");
	const [, source] = /```ts\n(\/\/ resources\/modes\/storm.ts\n.*?)```/s.exec(page)!;
	const file = join(temporaryFolder(), "storm.mts");
	const home = pathToFileURL(fromRoot("resources", "modes", "storm.ts"));
	writeFileSync(
		file,
		source.replace(/(?<=from ")[^"]+/g, (path) => `${new URL(path, home)}.ts`),
	);
	const game = new Game((await import(pathToFileURL(file).href)).storm, 1);
	until(game, () => game.wave > 1 || game.over, pilot(game));
	assert.deepEqual([game.rules.name, game.wave], ["storm", 2]);
});

test("any march goes with any bombing and any bunkers, and is drawn right", () => {
	let seed = 0;
	for (const base of modes) {
		for (const { march } of modes) {
			const { bombing } = modes[++seed % modes.length];
			const { bunkers } = modes[(seed >> 1) % modes.length];
			const game = new Game({ ...base, march, bombing, bunkers, lives: 9 }, seed);
			checkEveryFrame(game, masher(seed, 10), 400, () => (game.score % 40 ? 1 : 9));
			assert.ok(game.score > 0);
		}
	}
});

test("the game never asks which mode it is", () => {
	const folder = fromRoot("src", "game");
	for (const file of readdirSync(folder).filter((name) => name !== "rules.ts")) {
		assert.doesNotMatch(
			readFileSync(join(folder, file), "utf8"),
			/rules\.name|resources\/modes/,
			file,
		);
	}
});
