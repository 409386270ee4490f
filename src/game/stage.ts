import type { Sprite } from "./sprite";
import { ZERO, type Fixed } from "./units";

/** Anything that moves on its own: the cannon, the saucer, a projectile, an explosion. */
export class Actor {
	x: Fixed = ZERO;
	y: Fixed = ZERO;
	sprite: Sprite;

	constructor(sprite: Sprite) {
		this.sprite = sprite;
	}
}

/**
 * A list that never changes size. The first `count` items are in use, so a loop pays only for
 * those. Removing one moves the last into its place: loop backwards to remove as you go.
 */
export class Pool<T> {
	count = 0;
	readonly items: T[] = [];

	constructor(size: number, make: () => T) {
		for (let i = 0; i < size; i++) this.items.push(make());
	}

	/** A spare item, with whatever it last held, or null when all are in use. */
	take(): T | null {
		return this.count < this.items.length ? this.items[this.count++] : null;
	}

	release(item: T): void {
		const items = this.items;
		const index = items.indexOf(item);
		if (index < 0 || index >= this.count) return;
		items[index] = items[--this.count];
		items[this.count] = item;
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
