import { ZERO, type Fixed } from "../engine/fixed";
import type { Actor } from "./stage";

/** The square root, rounded down, of a number below 2³⁰. */
function root(square: number): number {
	let result = 0;
	for (let bit = 1 << 14; bit; bit >>= 1) {
		if ((result | bit) * (result | bit) <= square) result |= bit;
	}
	return result;
}

/**
 * The space that a projectile passes through in one tick: a circle as wide as the projectile,
 * swept straight up or down, from its tail before the move to its tip after it.
 *
 * Each hit shortens the path. So whatever order things are tried in, the last one hit is the first
 * on the path.
 */
export class Sweep {
	left: Fixed = ZERO;
	right: Fixed = ZERO;
	top: Fixed = ZERO;
	bottom: Fixed = ZERO;
	upward = false;

	/** Starts the path of a projectile that moves by `dy`. */
	begin(projectile: Actor, dy: Fixed): void {
		this.left = projectile.x;
		this.right = (projectile.x + (projectile.sprite.width << 16)) as Fixed;
		this.top = projectile.y;
		this.bottom = (projectile.y + (projectile.sprite.height << 16)) as Fixed;
		if ((this.upward = dy < 0)) this.top = (this.top + dy) as Fixed;
		else this.bottom = (this.bottom + dy) as Fixed;
	}

	meets(actor: Actor): boolean {
		return (
			actor.x < this.right &&
			actor.y < this.bottom &&
			this.hits(actor.x, actor.y, actor.sprite.width, actor.sprite.height)
		);
	}

	hits(x: Fixed, y: Fixed, width: number, height: number): boolean {
		const right = x + (width << 16);
		if (x >= this.right || right <= this.left) return false;

		// Beside a corner the circle gets a little further before it touches.
		const radius = (this.right - this.left) >> 1;
		const centre = this.left + radius;
		const beside = (centre < x ? x - centre : centre > right ? centre - right : 0) >> 8;
		const rounding = beside
			? radius - (root((radius >> 8) * (radius >> 8) - beside * beside) << 8)
			: 0;
		const top = y + rounding;
		const bottom = y + (height << 16) - rounding;
		if (top >= this.bottom || bottom <= this.top) return false;

		if (this.upward) this.top = Math.min(bottom, this.bottom) as Fixed;
		else this.bottom = Math.max(top, this.top) as Fixed;
		return true;
	}
}
