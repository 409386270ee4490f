import { frozen } from "../engine/frozen";
import type { Bomber } from "./bombing";
import type { BunkerRule } from "./bunkers";
import type { CannonRule } from "./cannon";
import type { Blast } from "./explosions";
import { layOut, type Grid, type Layout } from "./layout";
import type { Level } from "./level";
import type { March } from "./march";
import type { ProjectileKind } from "./projectiles";
import type { SaucerRule } from "./saucer";

/** A mode. Positions are in pixels; a time of 0 ticks means that the mode has no such pause. */
export interface Rules {
	/** Lower case. Replays and saved scores know the mode by it. */
	readonly name: string;
	/** One line for the title screen. */
	readonly blurb: string;

	readonly waves: readonly Layout[];
	/** After the last wave, play goes back to the one at this index. Null: the game is won. */
	readonly repeatFrom: number | null;
	/** How to set out a level of the user's own, in a mode that takes them. */
	readonly levelGrid: Grid | null;

	readonly march: () => March;
	readonly bombing: () => Bomber;
	readonly bunkers: BunkerRule;
	readonly saucer: SaucerRule | null;
	readonly cannon: CannonRule;
	readonly shot: ProjectileKind;
	readonly alienBurst: Blast;

	readonly lives: number;
	readonly extraLifeAt: number | null;

	/** A shot ends at the ceiling, and a bomb on the ground. */
	readonly ceilingY: number;
	readonly groundY: number;
	/** The game is lost when the formation's bottom edge gets here. */
	readonly landingY: number;
	/** A bomb whose top is already lower than this passes the cannon. */
	readonly harmlessBelowY: number;
	readonly bombsCanBeShot: boolean;

	/** The march runs without the cannon for this long, at the start of each wave and life. */
	readonly cannonDelayTicks: number;
	/** No bomb starts for this long after the cannon appears. */
	readonly truceTicks: number;
	/** A kill stops a ripple, and the cannon's fire, for this long. */
	readonly stunTicksAfterKill: number;
	readonly jamTicksAfterMiss: number;
}

/** The same mode, with a level of the user's own played first. */
export function withLevel(rules: Rules, level: Level): Rules {
	if (!rules.levelGrid) throw new Error(`The mode ${rules.name} takes no levels`);
	return frozen({
		...rules,
		waves: [layOut(level, rules.levelGrid), ...rules.waves],
		repeatFrom: rules.repeatFrom === null ? null : rules.repeatFrom + 1,
	});
}
