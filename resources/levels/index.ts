import { frozen } from "../../src/engine/frozen";
import type { Level } from "../../src/game/level";
// XS knows a JSON module by its name without the last suffix.
import arrow from "./arrow.level" with { type: "json" };
import chequers from "./chequers.level" with { type: "json" };
import diamond from "./diamond.level" with { type: "json" };
import fortress from "./fortress.level" with { type: "json" };
import heart from "./heart.level" with { type: "json" };
import hourglass from "./hourglass.level" with { type: "json" };
import mothership from "./mothership.level" with { type: "json" };
import skull from "./skull.level" with { type: "json" };
import towers from "./towers.level" with { type: "json" };

/** Glide's campaign, in order. */
export const levels: readonly Level[] = frozen([
	arrow,
	diamond,
	towers,
	chequers,
	heart,
	hourglass,
	skull,
	fortress,
	mothership,
]);
