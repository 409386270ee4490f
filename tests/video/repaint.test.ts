import assert from "node:assert/strict";
import { test } from "node:test";
import { glide } from "../../resources/modes/glide";
import { modes } from "../../resources/modes/index";
import { Random } from "../../src/engine/random";
import { Game } from "../../src/game/game";
import { withLevel } from "../../src/game/rules";
import { idle, masher, peaceful, pilot } from "../logic/players";
import { checkEveryFrame } from "./pictures";

function lateFrames(seed: number) {
	const random = new Random(seed);
	return () => 1 + random.below(random.below(8) ? 6 : 40);
}

for (const rules of modes) {
	test(`${rules.name}: the partial repaint equals a full one, on every frame`, () => {
		const game = new Game(rules, 3);
		checkEveryFrame(game, pilot(game), 7000);
		assert.ok(game.over || game.wave > 1, "the game was to get past its first wave");
		checkEveryFrame(new Game(rules, 4), masher(4), 1500);
	});

	test(`${rules.name}: and when late frames draw many ticks at once`, () => {
		const game = new Game(rules, 5);
		checkEveryFrame(game, pilot(game), 2000, lateFrames(5));
	});

	test(`${rules.name}: and while a full formation walks through the bunkers and lands`, () => {
		const game = new Game(peaceful(rules), 6);
		checkEveryFrame(game, idle, 9000, lateFrames(6));
		assert.equal(game.phase, "lost");
	});
}

test("the largest level fits the display list, at the highest speed", () => {
	const aliens = { A: { sprite: "crab", points: 1, hits: 3 } };
	const level = { name: "Full", speed: 240, aliens, rows: Array(6).fill("AAAAAAAAAAA") };
	const game = new Game(withLevel(glide, level), 1);
	checkEveryFrame(game, masher(1, 5), 600);
	assert.equal(game.phase, "lost");
});
