import { ZERO, type Fixed } from "../engine/fixed";
import { Pool } from "../engine/pool";
import type { Sprite } from "../engine/video/sprite";

export const NO_TINT = -1;

/** Anything that moves on its own: the cannon, the saucer, a projectile, an explosion. */
export class Actor {
	x: Fixed = ZERO;
	y: Fixed = ZERO;
	sprite: Sprite;
	/** A colour for the sprite's bottom layer, in place of its own. */
	tint = NO_TINT;

	constructor(sprite: Sprite) {
		this.sprite = sprite;
	}
}

export const MAX_PROJECTILES = 12;
export const MAX_EXPLOSIONS = 8;
/** With the cannon and the saucer. */
export const MAX_ACTORS = MAX_PROJECTILES + MAX_EXPLOSIONS + 2;

/** The actors that can be seen. Later ones are drawn over earlier ones. */
export class Stage extends Pool<Actor> {
	/** Goes up when one comes or goes. */
	revision = 0;

	constructor(filler: Actor) {
		super(MAX_ACTORS, () => filler);
	}

	enter(actor: Actor): void {
		this.items[this.count++] = actor;
		this.revision++;
	}

	leave(actor: Actor): void {
		this.release(actor);
		this.revision++;
	}
}
