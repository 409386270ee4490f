import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { modes } from "../../resources/modes/index";
import { StateChecksum } from "../../host/headless/state";
import { FIELDS, SQUARE } from "../../src/engine/field";
import { checkRules } from "../../src/game/checks";
import { Game } from "../../src/game/game";
import { difficultiesOf, formOn, type Rules } from "../../src/game/rules";
import { fromRoot } from "../../tools/paths";
import { temporaryFolder } from "../folders";
import { masher, pilot, until } from "../logic/players";
import { checkEveryFrame } from "../video/pictures";

const fixture = (name: string) =>
	readFileSync(fromRoot("tests", "fixtures", "released", "modes", `${name}.ts.txt`), "utf8");

/** Runs the source as if it stood in resources/modes. */
async function load(name: string, source: string): Promise<Rules> {
	const file = join(temporaryFolder(), `${name}.mts`);
	const home = pathToFileURL(fromRoot("resources", "modes", `${name}.ts`));
	writeFileSync(
		file,
		source.replace(/(?<=from ")[^"]+/g, (path) => `${new URL(path, home)}.ts`),
	);
	const rules = (await import(pathToFileURL(file).href))[name];
	checkRules(rules, name);
	return rules;
}

function stateAfter(rules: Rules, ticks: number) {
	const [game, sum] = [new Game(rules, 1), new StateChecksum()];
	const player = pilot(game);
	while (ticks--) sum.addTick((game.tick(player()), game));
	return sum.toString();
}

const fieldsOf = (rules: Rules) => FIELDS.filter((field) => formOn(rules, field));

test("the modes in docs/making.md play as they are written there", async () => {
	const page = readFileSync(fromRoot("docs", "making.md"), "utf8");
	const sources = [...page.matchAll(/```ts\n(\/\/ resources\/modes\/(\w+).ts\n.*?)```/gs)];
	const counts = [];
	for (const [, source, name] of sources) {
		const mode = await load(name, source);
		for (const field of fieldsOf(mode)) {
			const game = new Game(formOn(mode, field)!, 1);
			until(game, () => game.wave > 1 || game.over, pilot(game));
			assert.ok(game.score > 300, `${name} on ${field.name}`);
		}
		counts.push(fieldsOf(mode).length);
	}
	assert.deepEqual(counts, [1, 4]);
});

test("the mode that the first release's docs gave plays as it did, on the square field alone", async () => {
	const storm = await load("storm", fixture("storm"));
	assert.deepEqual([stateAfter(storm, 6000), fieldsOf(storm)], ["c36db866", [SQUARE]]);
});

test("so does a copy of each of its modes, which spell out every field that rules then had", async () => {
	for (const mode of modes.slice(0, 4)) {
		const copy = await load(mode.name, fixture(mode.name));
		assert.deepEqual([stateAfter(copy, 6000), fieldsOf(copy)], [stateAfter(mode, 6000), [SQUARE]]);
	}
});

test("a mode that is spread from Siege has neither its fields nor its difficulties", () => {
	const mine = { ...modes[4], name: "mine" };
	assert.deepEqual([fieldsOf(mine), difficultiesOf(mine)], [[SQUARE], [mine]]);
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
	for (const file of readdirSync(folder).filter(
		(name) => name !== "rules.ts" && name !== "checks.ts",
	)) {
		assert.doesNotMatch(
			readFileSync(join(folder, file), "utf8"),
			/rules\.name|resources\/modes/,
			file,
		);
	}
});
