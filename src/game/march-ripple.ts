import { firstBit, lastBit } from "./formation";
import { frozen } from "./frozen";
import type { Game } from "./game";
import { marchNote, ticksFor, type March, type Pace } from "./march";

interface RippleRule {
	readonly stepPixels: number;
	readonly lastAlienRightPixels: number;
	readonly dropPixels: number;
	/** An alien's pixel on either of these columns turns the next pass. */
	readonly leftX: number;
	readonly rightX: number;
	/** The four notes keep their own time. */
	readonly notes: Pace;
}

/** One alien moves each tick, so the fewer there are, the faster they all go. */
class Ripple implements March {
	readonly #rule: RippleRule;
	/** The lowest row that may still have an alien to move in this pass. */
	#row = -1;
	#heading = 1;
	#turning = false;
	#noteWait = 0;
	#notes = 0;
	readonly beat = null;

	constructor(rule: RippleRule) {
		this.#rule = rule;
	}

	start(): void {
		this.#row = -1;
		this.#heading = 1;
		this.#turning = false;
		this.#noteWait = this.#notes = 0;
	}

	advance(game: Game): boolean {
		const { formation } = game;
		const rule = this.#rule;
		if (--this.#noteWait <= 0) {
			this.#noteWait = ticksFor(rule.notes, formation.count);
			game.effects |= marchNote(this.#notes++);
		}
		if (game.stunTicks) return false;

		let row = this.#row;
		while (row >= 0 && !formation.lagging[row]) row--;
		const newPass = row < 0;
		if (newPass) {
			if (this.#turning) this.#heading = -this.#heading;
			const rightward = formation.count > 1 ? rule.stepPixels : rule.lastAlienRightPixels;
			const across = this.#heading > 0 ? rightward : -rule.stepPixels;
			formation.beginRipple(across, this.#turning ? rule.dropPixels : 0);
			this.#turning = false;
			row = lastBit(formation.rows);
		}
		this.#row = row;

		const column = firstBit(formation.lagging[row]);
		formation.catchUp(row, column);
		game.bunkers.trample(formation, 1 << row, 1 << column);
		if (this.#heading > 0) {
			if (formation.right >> 16 > rule.rightX) {
				const right = (formation.xOf(row, column) >> 16) + formation.kindAt(row, column).width;
				this.#turning ||= right > rule.rightX;
			}
		} else if (formation.left >> 16 <= rule.leftX) {
			this.#turning ||= formation.xOf(row, column) >> 16 <= rule.leftX;
		}
		return newPass;
	}
}

export function ripple(rule: RippleRule): () => March {
	frozen(rule);
	return () => new Ripple(rule);
}
