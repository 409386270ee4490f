import { StateChecksum } from "../../host/headless/state";
import { snapshot, type Snapshot } from "../../host/headless/trace";
import { modes } from "../../resources/modes/index";
import { Game } from "../../src/game/game";
import { equal, ok, test } from "./harness";
import { masher } from "./players";

function checkState(game: Game, now: Snapshot) {
	const { formation, stage, shots, explosions, saucer } = game;
	for (const box of [now.cannon, now.saucer, ...now.aliens, ...now.shots, ...now.bombs]) {
		const inside =
			!box || (box.x >= 0 && box.y >= 0 && box.x + box.w <= 240 && box.y + box.h <= 240);
		ok(inside, `${JSON.stringify(box)} is off the playfield`);
	}
	ok(now.bombs.length <= 4 && explosions.count <= 8);
	equal(now.aliens.length, formation.count, "aliens");
	if (now.aliens.length && !formation.lagging.some(Boolean)) {
		equal(formation.left / 65536, Math.min(...now.aliens.map(({ x }) => x)), "left");
		equal(formation.right / 65536, Math.max(...now.aliens.map(({ x, w }) => x + w)), "right");
		equal(formation.bottom / 65536, Math.max(...now.aliens.map(({ y, h }) => y + h)), "bottom");
	}
	const present = [now.cannon, saucer?.present, shots.count].filter(Boolean).length;
	equal(stage.count, present + now.bombs.length + explosions.count, "actors");
	for (const { x, y } of [formation, ...stage.items]) ok((x | 0) === x && (y | 0) === y, "a float");
	ok(now.lives > 0 || now.phase === "dying" || now.phase === "lost");
}

function checkChange(before: Snapshot, now: Snapshot) {
	ok(now.score >= before.score && now.wave >= before.wave);
	if (before.phase === "won" || before.phase === "lost") {
		equal([now.phase, now.score], [before.phase, before.score], "after the end");
	}
	if (now.wave > before.wave || !now.aliens.length) return;
	ok(now.aliens.length <= before.aliens.length);
	if (now.aliens.length < before.aliens.length) ok(now.score > before.score);
	now.bunkers.forEach(({ solid }, at) => ok(solid <= before.bunkers[at].solid, "a bunker grew"));
}

for (const rules of modes) {
	test(`${rules.name}: any buttons keep the rules' invariants`, () => {
		for (let seed = 1; seed <= 3; seed++) {
			const [game, player] = [new Game(rules, seed), masher(seed, 3 ** seed)];
			let before = snapshot(game);
			for (let tick = 1; tick <= 4000; tick++) {
				game.tick(player());
				if (tick % 7 && !game.effects) continue;
				const now = snapshot(game);
				checkState(game, now);
				checkChange(before, now);
				before = now;
			}
			ok(game.score > 0);
		}
	});

	test(`${rules.name}: a game is a function of its seed and its buttons`, () => {
		const play = (seed: number, buttons: number) => {
			const [game, player, sum] = [new Game(rules, seed), masher(buttons), new StateChecksum()];
			for (let tick = 0; tick < 400; tick++) sum.addTick((game.tick(player()), game));
			return sum.toString();
		};
		equal(play(1, 1), play(1, 1));
		equal(new Set([play(1, 1), play(2, 1), play(1, 2)]).size, 3);
	});
}
