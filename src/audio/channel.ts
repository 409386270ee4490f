import { FLUSH, RAW_SAMPLES, VOLUME } from "./audio-out";
import type { AudioOut } from "./audio-out";
import type { Clip } from "./clip";
import type { Clock } from "./clock";
import type { Note } from "./tune";
import { SILENCE, SILENCE_SHIFT } from "./waves";

/** One of the mixer's streams. A sound is queued whole or, if the queue has no room, not at all. */
export class Channel {
	/** When what is queued will end. */
	end = 0;
	/** The master volume, out of 256. */
	gain = 0;
	readonly #out: AudioOut;
	readonly #stream: number;
	readonly #waves: SharedArrayBuffer;
	readonly #clock: Clock;

	constructor(out: AudioOut, stream: number, waves: SharedArrayBuffer, clock: Clock) {
		this.#out = out;
		this.#stream = stream;
		this.#waves = waves;
		this.#clock = clock;
		this.cut();
	}

	/** Plays at the time `at`, or as soon after it as the channel is free. */
	playClip(clip: Clip, at: number): void {
		if (!this.#book(clip.entries, at, clip.samples)) return;
		const out = this.#out;
		const stream = this.#stream;
		const waves = this.#waves;
		for (let step = clip.first; step; step = step.next) {
			if (step.level >= 0) out.enqueue(stream, VOLUME, (step.level * this.gain) >> 8);
			out.enqueue(stream, RAW_SAMPLES, waves, step.repeat, step.offset, step.count);
		}
	}

	/** Likewise, for at most `samples`: a note is made of whole cycles, so that it cannot click. */
	playNote(note: Note, at: number, samples: number): void {
		const { levels, offset, count } = note;
		const steps = levels.length;
		const repeat = Math.max((samples * note.loopsPerSample) >> 16, 1);
		if (!this.#book(steps << 1, at, steps * repeat * count)) return;
		const out = this.#out;
		const stream = this.#stream;
		for (let step = 0; step < steps; step++) {
			out.enqueue(stream, VOLUME, (levels[step] * this.gain) >> 8);
			out.enqueue(stream, RAW_SAMPLES, this.#waves, repeat, offset, count);
		}
	}

	/**
	 * Plays silence until the next sound. An ESP32 switches its output off the moment every stream is
	 * empty, which drops the samples still on their way and makes the amplifier pop.
	 */
	keepOpen(): void {
		if (this.#out.length(this.#stream) === 0) return;
		this.#out.enqueue(this.#stream, RAW_SAMPLES, this.#waves, Infinity, 0, SILENCE);
		this.end += SILENCE;
	}

	cut(): void {
		this.#out.enqueue(this.#stream, FLUSH);
		this.end = 0;
	}

	/** Queues the rest that leads up to a sound, if there is room for both and for `keepOpen`. */
	#book(entries: number, at: number, samples: number): boolean {
		if (this.#out.length(this.#stream) < entries + 2) return false;
		const clock = this.#clock;
		let start = this.end > clock.now ? this.end : clock.now;
		const rests = (at - start) >> SILENCE_SHIFT;
		if (rests > 0) {
			this.#out.enqueue(this.#stream, RAW_SAMPLES, this.#waves, rests, 0, SILENCE);
			start += rests << SILENCE_SHIFT;
		}
		const end = (this.end = start + samples);
		if (end > clock.end) clock.end = end;
		return true;
	}
}
