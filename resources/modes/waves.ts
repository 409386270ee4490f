import { FIELD } from "../../src/engine/field";
import { frozen } from "../../src/engine/frozen";
import { aimed } from "../../src/game/bombing";
import { erodingBunkers } from "../../src/game/bunkers";
import { layOut } from "../../src/game/layout";
import type { Level } from "../../src/game/level";
import { lockstep } from "../../src/game/march-lockstep";
import type { Rules } from "../../src/game/rules";
import { arch, large } from "../sprites";
import { classic, plainBomb, usualAliens } from "./classic";

const formation: Level = frozen({
	name: "",
	aliens: usualAliens,
	rows: ["SSSSSSSSS", "CCCCCCCCC", "CCCCCCCCC", "OOOOOOOOO", "OOOOOOOOO"],
});

export const waves: Rules = frozen({
	...classic,
	name: "waves",
	blurb: "Endless, and quicker with every kill",

	waves: [40, 48, 56, 64, 72, 80].map((y) =>
		layOut(formation, { sprites: large.aliens, y, pitchX: 18, pitchY: 16, cellWidth: 15 }),
	),
	repeatFrom: 5,

	march: lockstep({
		stepPixels: 3,
		dropPixels: 8,
		marginPixels: 2,
		// prettier-ignore
		pace: [[21, 18], [11, 15], [6, 12], [4, 9], [2, 6], [1, 3]],
	}),
	bombing: aimed({
		bomb: plainBomb,
		maxInFlight: 4,
		everyTicks: [120, 95, 75, 60, 48, 40, 33, 28, 24, 20],
		percentAimed: 70,
	}),
	bunkers: erodingBunkers({ art: arch, xs: classic.bunkers.xs, y: classic.bunkers.y }),
	saucer: {
		sprite: large.saucer,
		wreck: large.saucerWreck,
		everyTicks: 600,
		waitsForDrop: false,
		minAliens: 1,
		minX: 0,
		maxX: FIELD - large.saucer.width,
		y: 22,
		stepPixels: 1,
		ticksPerStep: 1,
		points: [50, 100, 150],
		chosenBy: "chance",
	},
});
