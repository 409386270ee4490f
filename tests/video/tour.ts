import { FIRE, LEFT, RIGHT } from "../../src/engine/input/buttons";
import { thin } from "../logic/players";
import type { Rig } from "../logic/rig";

/** Goes through every screen of the cabinet, and calls `look` at each. */
export function tour(rig: Rig, look: () => void = () => {}) {
	const { cabinet } = rig;
	const then = (step: () => unknown) => {
		step();
		rig.wait(2);
		look();
	};
	then(() => rig.wait(1));
	then(() => rig.press(LEFT, FIRE, RIGHT, RIGHT));
	then(() => rig.machine.changeSettings({ overlay: true }));
	then(() => rig.press(FIRE));
	then(() => rig.wait(120).hold(LEFT | FIRE, 70));
	then(() =>
		rig
			.hold(LEFT | RIGHT, 60)
			.wait(1)
			.press(RIGHT),
	);
	then(() => rig.press(LEFT, FIRE));
	then(() => rig.machine.changeSettings({ overlay: false }));
	while (cabinet.screen === "play") {
		const game = cabinet.game!;
		if (game.phase === "play") thin(game, game.formation.count - 2).hitCannon();
		rig.wait(30);
	}
	then(() => rig.wait(100));
	then(() => rig.press(FIRE).wait(40).press(RIGHT, FIRE));
	then(() => rig.press(FIRE, FIRE).wait(40).press(LEFT, FIRE, FIRE, FIRE));
	then(() => rig.wait(20).press(FIRE));
	then(() => rig.reach("demo").wait(100));
	then(() => rig.machine.resume("An error, to be shown on more than one line of the notice"));
}
