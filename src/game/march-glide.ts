import { frozen } from "./frozen";
import type { Game } from "./game";
import type { Layout } from "./layout";
import { Metronome, roomAhead, type March } from "./march";
import { fixed, perTick, ticksOf, ZERO, type Fixed } from "./units";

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
	readonly #rule: Rule;
	#speed: Fixed = ZERO;
	#heading = 1;
	#dropLeft: Fixed = ZERO;
	readonly beat: Metronome;

	constructor(rule: Rule) {
		this.#rule = rule;
		this.beat = new Metronome(rule.beat, ZERO);
	}

	start(layout: Layout): void {
		this.#speed = layout.speed ?? this.#rule.speed;
		this.#heading = 1;
		this.#dropLeft = ZERO;
	}

	advance(game: Game): boolean {
		const { formation } = game;
		let across: number = this.#speed;
		let down = 0;
		// What a corner leaves of a tick's distance is spent beyond it, so the speed never dips.
		if (!this.#dropLeft) {
			const room = roomAhead(formation, this.#heading) - this.#rule.margin;
			if (room <= across) {
				down = room > 0 ? across - room : across;
				across -= down;
				this.#dropLeft = (this.#rule.drop - down) as Fixed;
			}
		} else if (this.#dropLeft > across) {
			down = across;
			across = 0;
			this.#dropLeft = (this.#dropLeft - down) as Fixed;
		} else {
			down = this.#dropLeft;
			across -= down;
			this.#dropLeft = ZERO;
			this.#heading = -this.#heading;
		}

		if (formation.move((this.#heading > 0 ? across : 0 - across) as Fixed, down as Fixed)) {
			game.bunkers.trample(formation, formation.rows, formation.columns);
		}
		if (!this.beat.advance(formation.bottom)) return false;
		formation.swapFrames();
		return true;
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
