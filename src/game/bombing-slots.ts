import type { Bomber } from "./bombing";
import { ticksOfBlast, type Blast } from "./explosions";
import { frozen } from "./frozen";
import type { Game } from "./game";
import type { Projectile, ProjectileKind } from "./projectiles";
import type { Sprite } from "./sprite";
import { ZERO, type Fixed } from "./units";

interface SlotOptions {
	/** Two, swapped as it falls. */
	readonly frames: readonly Sprite[];
	/** The columns that it drops from in turn, counted from 1. Null: the one above the cannon. */
	readonly columns: readonly number[] | null;
	readonly everyOtherTurn?: boolean;
	readonly minAliens?: number;
	readonly sharedWithSaucer?: boolean;
}

interface SlotsOptions {
	readonly slots: readonly SlotOptions[];
	readonly blast: Blast;
	/** Between an alien's feet and its new bomb. */
	readonly gapPixels: number;
	readonly stepPixels: number;
	readonly fewAliens: number;
	readonly fewAliensStepPixels: number;
	/** `[from this score, moves]`, the highest first: how far the other bombs must have fallen. */
	readonly reload: readonly (readonly [score: number, moves: number])[];
}

type SlotRule = SlotOptions & ProjectileKind;

class Slot {
	bomb: Projectile | null = null;
	/** Turns to sit out, while its last bomb's blast clears. */
	rest = 0;
	moves = 0;
	nextColumn = 0;
	skips = true;
	readonly rule: SlotRule;

	constructor(rule: SlotRule) {
		this.rule = rule;
	}
}

/** A few bombs, each with habits of its own. One is served each tick: it moves, or it may start. */
class Slots implements Bomber {
	allowsSaucer = false;
	#turn = 0;
	readonly #slots: readonly Slot[];
	readonly #options: SlotsOptions;

	constructor(options: SlotsOptions, rules: readonly SlotRule[]) {
		this.#options = options;
		this.#slots = rules.map((rule) => new Slot(rule));
	}

	startWave(): void {
		for (let i = 0; i < this.#slots.length; i++) {
			const slot = this.#slots[i];
			slot.bomb = null;
			slot.rest = slot.nextColumn = 0;
			slot.skips = true;
		}
	}

	consider(game: Game): void {
		const slots = this.#slots;
		const served = slots[this.#turn];
		if (served.bomb?.kind === served.rule) served.bomb.speed = ZERO;
		this.#turn = (this.#turn + 1) % slots.length;
		this.allowsSaucer = false;

		const slot = slots[this.#turn];
		const { bomb, rule } = slot;
		if (bomb?.kind === rule) {
			const { fewAliens, fewAliensStepPixels } = this.#options;
			const few = game.formation.count <= fewAliens;
			bomb.speed = few ? ((fewAliensStepPixels << 16) as Fixed) : rule.speed;
			bomb.sprite = rule.frames[(++slot.moves >> 1) & 1];
		} else if (bomb) {
			slot.bomb = null;
			slot.rest = ticksOfBlast(rule.blast);
		} else if (slot.rest > 0) {
			slot.rest -= slots.length;
		} else {
			this.#offerTurn(game, slot);
		}
	}

	#offerTurn(game: Game, slot: Slot): void {
		const { formation, saucer } = game;
		const { rule } = slot;
		if (rule.sharedWithSaucer && saucer && (saucer.present || saucer.isDue(game))) {
			this.allowsSaucer = true;
			return;
		}
		if (rule.everyOtherTurn && !(slot.skips = !slot.skips)) return;
		if (game.truceTicks || formation.count < (rule.minAliens ?? 0) || !this.#reloaded(game)) return;

		let column: number;
		if (rule.columns) {
			column = rule.columns[slot.nextColumn] - 1;
			slot.nextColumn = (slot.nextColumn + 1) % rule.columns.length;
		} else {
			const { perPitchX, columns } = formation.layout;
			const above = ((game.cannon.muzzleX - (formation.x >> 16)) * perPitchX) >> 16;
			column = Math.max(0, Math.min(columns - 1, above));
		}
		slot.moves = 0;
		slot.bomb = game.projectiles.drop(rule, column, this.#options.gapPixels);
		if (slot.bomb) slot.bomb.speed = ZERO;
	}

	#reloaded(game: Game): boolean {
		const { reload } = this.#options;
		let band = 0;
		while (game.score < reload[band][0]) band++;
		for (let i = this.#slots.length - 1; i >= 0; i--) {
			const { bomb, rule, moves } = this.#slots[i];
			if (bomb?.kind === rule && moves <= reload[band][1]) return false;
		}
		return true;
	}
}

export function inSlots(options: SlotsOptions): () => Bomber {
	const speed = (options.stepPixels << 16) as Fixed;
	const { blast } = frozen(options);
	const rules = options.slots.map((slot) => ({ ...slot, sprite: slot.frames[0], speed, blast }));
	frozen(rules);
	return () => new Slots(options, rules);
}
