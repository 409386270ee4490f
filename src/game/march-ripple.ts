import { frozen } from "../engine/frozen";
import { lastBit, type Formation } from "./formation";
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
	#row = 0;
	#heading = 1;
	#nearSide = false;
	#turning = false;
	#noteWait = 0;
	#notes = 0;
	readonly beat = null;
	readonly ripples = true;

	constructor(rule: RippleRule) {
		this.#rule = rule;
	}

	start(): void {
		this.#row = 0;
		this.#heading = 1;
		this.#turning = false;
		this.#noteWait = this.#notes = 0;
	}

	advance(game: Game): boolean {
		const formation = game.formation;
		if (--this.#noteWait <= 0) {
			this.#noteWait = ticksFor(this.#rule.notes, formation.count);
			game.effects |= marchNote(this.#notes++);
		}
		if (game.stunTicks) return false;

		let row = this.#row;
		let newPass = false;
		if (!formation.lagging[row]) {
			while (row >= 0 && !formation.lagging[row]) row--;
			newPass = row < 0;
			row = this.#row = newPass ? this.#beginPass(formation) : row;
		}
		const column = formation.catchUp(row);
		if (formation.bottom > game.bunkers.top) game.bunkers.trample(formation, 1 << row, 1 << column);
		if (this.#nearSide) this.#turning ||= this.#touchesSide(formation, row, column);
		return newPass;
	}

	/** Returns the row that goes first. */
	#beginPass(formation: Formation): number {
		const rule = this.#rule;
		if (this.#turning) this.#heading = -this.#heading;
		const rightward = formation.count > 1 ? rule.stepPixels : rule.lastAlienRightPixels;
		const across = this.#heading > 0 ? rightward : -rule.stepPixels;
		formation.beginRipple(across, this.#turning ? rule.dropPixels : 0);
		this.#turning = false;
		this.#nearSide =
			across > 0 ? formation.right >> 16 > rule.rightX : formation.left >> 16 <= rule.leftX;
		return lastBit(formation.rows);
	}

	#touchesSide(formation: Formation, row: number, column: number): boolean {
		const x = formation.xOf(row, column) >> 16;
		if (this.#heading < 0) return x <= this.#rule.leftX;
		return x + formation.kindAt(row, column).width > this.#rule.rightX;
	}
}

export function ripple(rule: RippleRule): () => March {
	const kept = frozen(rule);
	return () => new Ripple(kept);
}
