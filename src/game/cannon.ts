import { ZERO, type Fixed } from "../engine/fixed";
import { FIRE, LEFT, RIGHT, type Buttons } from "../engine/input/buttons";
import type { Sprite } from "../engine/video/sprite";
import type { Bunkers } from "./bunkers";
import type { Blast } from "./explosions";
import { Actor, type Stage } from "./stage";

export interface CannonRule {
	readonly sprite: Sprite;
	/** Its death, which stops play. */
	readonly wreck: Blast;
	readonly speed: Fixed;
	/** Pixels, for its left edge and its top. */
	readonly startX: number;
	readonly minX: number;
	readonly maxX: number;
	readonly y: number;
	/** After a death it returns under the leftmost bunker still standing, if there is one. */
	readonly returnsToCover: boolean;
}

export class Cannon extends Actor {
	present = false;
	readonly #speed: Fixed;
	readonly #minX: Fixed;
	readonly #maxX: Fixed;
	/** FIRE has been up since the last shot. */
	#cocked = true;
	#shots = 0;
	#firedFrom: Fixed = ZERO;
	readonly #rule: CannonRule;
	readonly #stage: Stage;

	constructor(rule: CannonRule, stage: Stage) {
		super(rule.sprite);
		this.#rule = rule;
		this.#stage = stage;
		this.#speed = rule.speed;
		this.#minX = (rule.minX << 16) as Fixed;
		this.#maxX = (rule.maxX << 16) as Fixed;
		this.y = (rule.y << 16) as Fixed;
	}

	/** The pixel column that its shots go up. */
	get muzzleX(): number {
		return (this.x >> 16) + (this.sprite.width >> 1);
	}

	/** Shots in a row from where it now stands. Being put back after a death is no move. */
	get shotsFromHere(): number {
		return this.x === this.#firedFrom ? this.#shots : 0;
	}

	/** Chooses where it will come on. */
	place(cover: Bunkers | null): void {
		const rule = this.#rule;
		let x = rule.startX;
		if (cover && rule.returnsToCover) {
			for (let i = cover.all.length - 1; i >= 0; i--) {
				const bunker = cover.all[i];
				if (bunker.solid.some(Boolean)) {
					x = bunker.x + ((cover.rule.art.width - rule.sprite.width) >> 1);
				}
			}
		}
		const stayed = this.x === this.#firedFrom;
		this.x = (x << 16) as Fixed;
		if (stayed) this.#firedFrom = this.x;
	}

	enter(): void {
		this.present = true;
		this.#stage.enter(this);
	}

	leave(): void {
		this.present = false;
		this.#stage.leave(this);
	}

	/** Moves, and says whether it wants to fire. A press made too early lasts while it is held. */
	obey(buttons: Buttons): boolean {
		if (buttons & LEFT) {
			if (!(buttons & RIGHT)) this.x = (this.x - this.#speed) as Fixed;
			if (this.x < this.#minX) this.x = this.#minX;
		} else if (buttons & RIGHT) {
			this.x = (this.x + this.#speed) as Fixed;
			if (this.x > this.#maxX) this.x = this.#maxX;
		}
		if (buttons & FIRE) return this.#cocked;
		this.#cocked = true;
		return false;
	}

	fired(): void {
		this.#cocked = false;
		this.#shots = this.shotsFromHere + 1;
		this.#firedFrom = this.x;
	}
}
