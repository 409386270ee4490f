import { fixed, ONE, perPixels, ZERO, type Fixed } from "../engine/fixed";
import { Effect, type Beat, type Effects } from "./cues";
import type { Game } from "./game";
import type { Layout } from "./layout";

/** How the formation moves. */
export interface March {
	/** For the music, or null when there is none. */
	readonly beat: Beat | null;
	/** The aliens step one by one, and never all at once. */
	readonly ripples?: boolean;
	start(layout: Layout): void;
	/** One tick. True if the formation took a step. */
	advance(game: Game): boolean;
}

/** Ticks to wait, by how many aliens are left: `[at least this many, ticks]`, the most first. */
export type Pace = readonly (readonly [aliens: number, ticks: number])[];

export function ticksFor(pace: Pace, aliens: number): number {
	let index = 0;
	while (index < pace.length - 1 && aliens < pace[index][0]) index++;
	return pace[index][1];
}

/** The next of the four falling notes. */
export function marchNote(count: number): Effects {
	return Effect["march-1"] << (count & 3);
}

const CALM_Y = 40;
const THREAT_PER_PIXEL = perPixels(160);
/** The share of the way to its goal that the tempo moves each tick. */
const EASING = fixed(0.05);

/** Keeps the beat, and hurries it as the formation comes down. */
export class Metronome implements Beat {
	progress: Fixed = ZERO;
	tempo: Fixed = ONE;
	length: Fixed;
	count = 0;
	threat: Fixed = ZERO;
	#goal: Fixed = ONE;
	#bottom: Fixed = ZERO;
	#easing = false;
	readonly #hurry: Fixed;

	/** At full threat the tempo is 1 + `hurry`. */
	constructor(length: Fixed, hurry: Fixed) {
		this.length = length;
		this.#hurry = hurry;
	}

	/** One tick. True on a beat. */
	advance(bottom: Fixed): boolean {
		if (bottom !== this.#bottom) {
			this.#bottom = bottom;
			this.#easing = true;
			const threat = (((bottom >> 16) - CALM_Y) * THREAT_PER_PIXEL) >> 8;
			this.threat = Math.max(0, Math.min(ONE, threat)) as Fixed;
			this.#goal = (ONE + (((this.threat >> 2) * (this.#hurry >> 2)) >> 12)) as Fixed;
		}
		if (this.#easing) {
			const change = ((this.#goal - this.tempo) * EASING + 0x8000) >> 16;
			this.tempo = (this.tempo + change) as Fixed;
			this.#easing = change !== 0;
		}
		if ((this.progress = (this.progress + this.tempo) as Fixed) < this.length) return false;
		// Only a part of a tick is carried, even if the beat has just been shortened.
		this.progress = ((this.progress - this.length) % this.tempo) as Fixed;
		this.count++;
		return true;
	}
}
