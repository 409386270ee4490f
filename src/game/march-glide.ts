import { FIELD } from "../engine/field";
import { fixed, ZERO, type Fixed } from "../engine/fixed";
import { frozen } from "../engine/frozen";
import { perTick, ticksOf } from "../engine/ticks";
import type { Formation } from "./formation";
import type { Game } from "./game";
import type { Layout } from "./layout";
import { Metronome, type March } from "./march";

interface GlideOptions {
	/** For a level that gives no speed of its own. */
	readonly pixelsPerSecond: number;
	readonly dropPixels: number;
	readonly marginPixels: number;
	/** The frames swap to the music's beat. */
	readonly beatMs: number;
}

interface Rule {
	readonly speed: Fixed;
	readonly drop: Fixed;
	readonly margin: Fixed;
	readonly beat: Fixed;
}

/** The formation slides without a pause: across, down, and back. */
class Glide implements March {
	readonly #margin: Fixed;
	#speed: Fixed = ZERO;
	#heading = 1;
	#dropLeft: Fixed = ZERO;
	readonly beat: Metronome;
	readonly #rule: Rule;

	constructor(rule: Rule) {
		this.#rule = rule;
		this.#margin = rule.margin;
		this.beat = new Metronome(rule.beat, ZERO);
	}

	start(layout: Layout): void {
		this.#speed = layout.speed ?? this.#rule.speed;
		this.#heading = 1;
		this.#dropLeft = ZERO;
	}

	advance(game: Game): boolean {
		const formation = game.formation;
		const room =
			(this.#heading > 0 ? (FIELD << 16) - formation.right : formation.left) - this.#margin;
		if (this.#dropLeft || room <= this.#speed) this.#corner(formation, room);
		else formation.move((this.#heading * this.#speed) as Fixed, ZERO);
		if (formation.bottom > game.bunkers.top) {
			game.bunkers.trample(formation, formation.rows, formation.columns);
		}
		if (!this.beat.advance(formation.bottom)) return false;
		formation.swapFrames();
		return true;
	}

	/** What a corner leaves of a tick's distance is spent beyond it, so the speed never dips. */
	#corner(formation: Formation, room: number): void {
		let down: number;
		if (this.#dropLeft) {
			down = Math.min(this.#speed, this.#dropLeft);
			this.#dropLeft = (this.#dropLeft - down) as Fixed;
			if (!this.#dropLeft) this.#heading = -this.#heading;
		} else {
			down = this.#speed - Math.max(0, room);
			this.#dropLeft = (this.#rule.drop - down) as Fixed;
		}
		const across = this.#speed - down;
		formation.move((this.#heading > 0 ? across : 0 - across) as Fixed, down as Fixed);
	}
}

export function glide(options: GlideOptions): () => March {
	const rule = frozen({
		speed: perTick(options.pixelsPerSecond),
		drop: fixed(options.dropPixels),
		margin: fixed(options.marginPixels),
		beat: ticksOf(options.beatMs),
	});
	return () => new Glide(rule);
}
