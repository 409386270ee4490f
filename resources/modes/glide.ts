import { frozen } from "../../src/engine/frozen";
import { layOutAll } from "../../src/game/layout";
import { glide as gliding } from "../../src/game/march-glide";
import { fitted, onEveryField, type Rules } from "../../src/game/rules";
import { fits } from "../fit";
import { levels } from "../levels/index";
import { waves } from "./waves";

/** In pixels. */
const measures = frozen({
	square: { drop: 8, margin: 8 },
	tall: { drop: 9, margin: 4 },
	wide: { drop: 4, margin: 8 },
	small: { drop: 6, margin: 3 },
});

export const glide: Rules = onEveryField((field) => {
	const { grid } = fits[field.name];
	const { drop, margin } = measures[field.name];
	return {
		...fitted(waves, field),
		name: "glide",
		blurb: "A campaign of shapes and armour",

		waves: layOutAll(levels, grid),
		repeatFrom: null,
		levelGrid: grid,

		march: gliding({
			pixelsPerSecond: 37.5 * (grid.speedScale ?? 1),
			dropPixels: drop,
			marginPixels: margin,
			beatMs: 400,
		}),
	};
});
