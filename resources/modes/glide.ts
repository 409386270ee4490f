import { frozen } from "../../src/engine/frozen";
import { layOut, type Grid } from "../../src/game/layout";
import { glide as gliding } from "../../src/game/march-glide";
import type { Rules } from "../../src/game/rules";
import { levels } from "../levels/index";
import { large } from "../sprites";
import { waves } from "./waves";

const grid: Grid = frozen({ sprites: large.aliens, y: 40, pitchX: 18, pitchY: 16, cellWidth: 15 });

export const glide: Rules = frozen({
	...waves,
	name: "glide",
	blurb: "A campaign of shapes and armour",

	waves: levels.map((level) => layOut(level, grid)),
	repeatFrom: null,
	levelGrid: grid,

	march: gliding({ pixelsPerSecond: 37.5, dropPixels: 8, marginPixels: 8, beatMs: 400 }),
});
