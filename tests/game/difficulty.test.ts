import assert from "node:assert/strict";
import { test } from "node:test";
import { modes } from "../../resources/modes/index";
import { FIRE, LEFT, RIGHT } from "../../src/engine/input/buttons";
import { Game } from "../../src/game/game";
import { pilot, until } from "../logic/players";

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);

for (const rules of modes) {
	test(`${rules.name}: the autopilot clears the first wave in most games`, () => {
		const cleared = seeds(20).filter((seed) => {
			const game = new Game(rules, seed);
			until(game, () => game.over || game.wave > 1, pilot(game));
			return game.phase !== "lost";
		});
		assert.ok(cleared.length >= 16, `it cleared ${cleared.length} of 20`);
	});

	test(`${rules.name}: standing still and firing loses, wherever the cannon stands`, () => {
		for (const seed of seeds(120)) {
			const game = new Game(rules, seed);
			const walk = seed < 60 ? 0 : 2 * (seed - 60);
			let tick = 0;
			const player = () => (tick++ < walk ? (seed % 2 ? LEFT : RIGHT) : tick % 2 ? FIRE : 0);
			until(game, () => game.over, player, 100_000);
			assert.equal(game.phase, "lost", `seed ${seed}`);
		}
	});
}
