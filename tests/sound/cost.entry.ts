import { modes } from "../../resources/modes/index";
import { Autopilot } from "../../src/cabinet/autopilot";
import { Game } from "../../src/game/game";
import { Sound } from "../../src/view/sound";
import type { Engine } from "../../tools/engines/run";

/** What `Sound` alone costs in each mode, with natives in place of the mixer's calls. */
export default function run(engine: Engine) {
	const before = engine.heldBytes();
	const sound = new Sound({ enqueue: Array.isArray, length: Math.max.bind(null, 32) });
	const bytes = engine.heldBytes() - before;
	const costs = modes.map((rules) => {
		const game = new Game(rules, 1);
		const autopilot = new Autopilot(game);
		const follow = () => sound.follow(game);
		const overhead = engine.measure(() => {});
		let [ticks, total, worst, allocated] = [0, 0, 0, 0];
		for (let after = 0; ticks < 6000 && after < 300; ticks++) {
			game.tick(autopilot.buttons());
			if (game.over) after++;
			const used = engine.slots() + engine.chunkBytes();
			const cost = engine.measure(follow) - overhead;
			allocated += Math.abs(engine.slots() + engine.chunkBytes() - used);
			total += cost;
			worst = Math.max(worst, cost);
		}
		return { mode: rules.name, mean: Math.round(total / ticks), worst, allocated };
	});
	engine.print(JSON.stringify({ bytes, costs }));
}
