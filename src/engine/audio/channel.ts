import { FLUSH, RAW_SAMPLES, VOLUME } from "./audio-out";
import type { AudioOut } from "./audio-out";
import type { Clip } from "./clip";
import type { Timeline } from "./timeline";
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
	readonly #timeline: Timeline;

	constructor(out: AudioOut, stream: number, waves: SharedArrayBuffer, timeline: Timeline) {
		this.#out = out;
		this.#stream = stream;
		this.#waves = waves;
		this.#timeline = timeline;
		this.cut();
	}

	/** Plays at the time `at`, or as soon after it as the channel is free. */
	playClip(clip: Clip, at: number): void {
		if (!this.#book(clip.entries, at, clip.samples)) return;
		const out = this.#out;
		const stream = this.#stream;
		const waves = this.#waves;
		let step = clip.first;
		while (step) {
			if (step.level >= 0) out.enqueue(stream, VOLUME, (step.level * this.gain) >> 8);
			out.enqueue(stream, RAW_SAMPLES, waves, step.repeat, step.offset, step.count);
			step = step.next;
		}
	}

	/** Likewise, for at most `samples`: a note is made of whole cycles, so that it cannot click. */
	playNote(note: Note, at: number, samples: number): void {
		const repeat = (samples * note.loopsPerSample) >> 16 || 1;
		const { levels } = note;
		if (!this.#book(levels.length << 1, at, levels.length * repeat * note.count)) return;
		let step = 0;
		do {
			this.#out.enqueue(this.#stream, VOLUME, (levels[step] * this.gain) >> 8);
			this.#out.enqueue(this.#stream, RAW_SAMPLES, this.#waves, repeat, note.offset, note.count);
		} while (++step < levels.length);
	}

	cut(): void {
		this.#out.enqueue(this.#stream, FLUSH);
		this.end = 0;
	}

	/** Queues silence up to the time `at`. */
	restUntil(at: number): void {
		if (this.end < this.#timeline.now) this.end = this.#timeline.now;
		const rests = (at - this.end) >> SILENCE_SHIFT;
		if (rests <= 0 || !this.#out.length(this.#stream)) return;
		this.#out.enqueue(this.#stream, RAW_SAMPLES, this.#waves, rests, 0, SILENCE);
		this.end += rests << SILENCE_SHIFT;
	}

	/** Leads up to a sound, if there is room for it and a rest before it. */
	#book(entries: number, at: number, samples: number): boolean {
		if (this.#out.length(this.#stream) < entries + 1) return false;
		this.restUntil(at);
		if ((this.end += samples) > this.#timeline.end) this.#timeline.end = this.end;
		return true;
	}
}
