// How aliens dive, split and shield, in any mode that does not say otherwise.
import { SMALL, SQUARE, TALL, WIDE, type Field } from "../src/engine/field";
import { frozen } from "../src/engine/frozen";
import { perTick } from "../src/engine/ticks";
import type { Tactics } from "../src/game/raiders";
import { down, fits, type ByField } from "./fit";
import { bomb } from "./sprites";

function tacticsOn(field: Field): Tactics {
	const { cast, spark } = fits[field.name];
	return {
		diveEveryTicks: 110,
		maxDivers: 2,
		diveSpeed: perTick(down(field, 90)),
		spawn: cast.spawn,
		spawnSpeed: perTick(down(field, 54)),
		bomb: {
			sprite: bomb,
			speed: perTick(down(field, 90)),
			blast: { frames: [spark], ticksPerFrame: 5 },
		},
		shieldOpenTicks: 78,
		shieldRestTicks: 24,
	};
}

export const usualTactics: ByField<Tactics> = frozen({
	square: tacticsOn(SQUARE),
	tall: tacticsOn(TALL),
	wide: tacticsOn(WIDE),
	small: tacticsOn(SMALL),
});
