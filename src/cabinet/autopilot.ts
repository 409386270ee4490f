import { ONE } from "../engine/fixed";
import { FIRE, LEFT, RIGHT, type Buttons } from "../engine/input/buttons";
import type { Game } from "../game/game";

/** How near to a bomb it dares to stand, in pixels. */
const ELBOW_ROOM = 2;
/** The furthest that it looks for a safe place. */
const LONGEST_DODGE = 30;
/** With the formation this near to landing, the lowest aliens come first whatever it costs. */
const PANIC_PIXELS = 56;

/**
 * Plays through the three buttons, by what a player can see. Like the game it keeps to whole
 * numbers, so `auto` in a replay plays the same game on every engine.
 */
export class Autopilot {
	readonly #game: Game;
	/** The formation's sideways speed as watched, in 256ths of a pixel a tick. */
	#velocity = 0;
	#seenX = 0;
	#seenY = 0;
	#seenTicks = 0;
	#targetX = 0;
	#aimed = false;
	#fired = false;

	constructor(game: Game) {
		this.#game = game;
	}

	/** Call it once before each tick. */
	buttons(): Buttons {
		const game = this.#game;
		this.#watch();
		if (game.phase !== "play") return 0;

		this.#chooseTarget();
		const way = this.#safeWay(this.#targetX - game.cannon.muzzleX);
		this.#fired = this.#aimed && !this.#fired && !game.shots.count && !game.jamTicks;
		return (way < 0 ? LEFT : way > 0 ? RIGHT : 0) | (this.#fired ? FIRE : 0);
	}

	#watch(): void {
		const { formation, phase, stunTicks, cannon } = this.#game;
		if ((phase === "play" || (phase === "ready" && !cannon.present)) && !stunTicks)
			this.#seenTicks++;
		const across = formation.x - this.#seenX;
		if (!across && formation.y === this.#seenY) return;
		const jumped = across > 8 * ONE || across < -8 * ONE;
		if (jumped) this.#velocity = 0;
		else if (across) this.#velocity = ((across >> 8) / Math.max(1, this.#seenTicks)) | 0;
		this.#seenX = formation.x;
		this.#seenY = formation.y;
		this.#seenTicks = 0;
	}

	/** How far the formation will have moved sideways in so many ticks, with a bounce at the side. */
	#drift(ticks: number): number {
		const { formation, rules, field } = this.#game;
		const speed = Math.max(this.#velocity, 0 - this.#velocity);
		const distance = (speed * ticks) >> 8;
		const margin = Math.max(4, rules.cannon.minX - 10);
		const edge = this.#velocity > 0 ? field.width - (formation.right >> 16) : formation.left >> 16;
		const room = Math.max(0, edge - margin);
		const drift = distance > room ? Math.min(room, 2 * room - distance + 3) : distance;
		return this.#velocity > 0 ? drift : 0 - drift;
	}

	/** Sets where to stand, and whether a shot fired from here and now would hit. */
	#chooseTarget(): void {
		const { formation, cannon, rules, shots } = this.#game;
		const { muzzleX } = cannon;
		const panic = rules.landingY - (formation.bottom >> 16) < PANIC_PIXELS;
		let bestCost = 1 << 20;
		this.#aimed = false;
		for (let column = 0; formation.columns >> column; column++) {
			const row = formation.lowestIn(column);
			if (row < 0) continue;
			const { width } = formation.kindAt(row, column);
			const bottom = formation.yOf(row, column) + (formation.layout.cellHeight << 16);
			const x = (formation.xOf(row, column) >> 16) + (width >> 1);
			const flight = ((cannon.y - bottom) / rules.shot.speed) | 0;
			const miss = x + this.#drift(flight) - muzzleX;
			const clear = bottom > this.#game.bunkers.bottom || !this.#underCover(muzzleX);
			if (2 * Math.max(miss, 0 - miss) < width - 4 && (clear || panic)) this.#aimed = true;

			// Where the two can meet, once the cannon has got there and has a shot to fire.
			const reload = shots.count
				? Math.max(0, ((shots.items[0].y - formation.bottom) / rules.shot.speed) | 0)
				: 0;
			let ticks = Math.max(reload, miss, 0 - miss);
			let meetX = x + this.#drift(flight + ticks);
			ticks = Math.max(reload, meetX - muzzleX, muzzleX - meetX);
			meetX = x + this.#drift(flight + ticks);

			// Taking the outer columns makes the formation walk further between drops.
			const outer =
				!(formation.columns >> (column + 1)) || !(formation.columns & ((1 << column) - 1));
			const height = (formation.bottom - bottom) >> 16;
			const covered = !panic && this.#underCover(meetX);
			const cost = ticks + (panic ? 4 * height : outer ? 0 : 40) + (covered ? 50 : 0);
			if (cost < bestCost) {
				bestCost = cost;
				this.#targetX = meetX;
			}
		}
	}

	#underCover(x: number): boolean {
		const { all, rule } = this.#game.bunkers;
		for (let i = 0; i < all.length; i++) {
			const column = x - all[i].x;
			if (column < 0 || column >= rule.art.width) continue;
			const { solid } = all[i];
			for (let row = 0; row < solid.length; row++) if (solid[row] << column < 0) return true;
		}
		return false;
	}

	/** The first step of the safe move that is nearest to the wanted one. */
	#safeWay(wanted: number): number {
		wanted = Math.max(-LONGEST_DODGE, Math.min(LONGEST_DODGE, wanted));
		for (let change = 0; change <= 2 * LONGEST_DODGE; change += 3) {
			if (this.#isSafe(wanted - change)) return wanted - change;
			if (this.#isSafe(wanted + change)) return wanted + change;
		}
		return wanted;
	}

	/** Whether every bomb would miss a cannon that went this far and stopped. */
	#isSafe(move: number): boolean {
		const { cannon, bombs, rules } = this.#game;
		const x = cannon.x >> 16;
		if (move && (x + move < rules.cannon.minX || x + move > rules.cannon.maxX)) return false;
		for (let i = 0; i < bombs.count; i++) {
			const bomb = bombs.items[i];
			const above = (cannon.y >> 16) - (bomb.y >> 16);
			// Bombs fall at between one and two pixels a tick.
			const arrives = Math.max(0, (above - bomb.sprite.height - 4) >> 1);
			const passes = above + cannon.sprite.height;
			if (passes < 0 || arrives > 2 * LONGEST_DODGE) continue;
			const first = x + Math.max(0 - arrives, Math.min(arrives, move));
			const last = x + Math.max(0 - passes, Math.min(passes, move));
			const bombX = bomb.x >> 16;
			if (
				Math.min(first, last) - ELBOW_ROOM < bombX + bomb.sprite.width &&
				Math.max(first, last) + cannon.sprite.width + ELBOW_ROOM > bombX
			) {
				return false;
			}
		}
		return true;
	}
}
