// The SDK's mixer, in memory: the same samples and the same refusals, for the calls that the game uses.
import {
	FLUSH,
	QUEUE_LENGTH,
	RAW_SAMPLES,
	STREAMS,
	VOLUME,
} from "../../src/engine/audio/audio-out";
import type { AudioOut } from "../../src/engine/audio/audio-out";

interface Samples {
	readonly samples: Int16Array;
	position: number;
	repeat: number;
}

interface Stream {
	volume: number;
	/** A number is a change of volume. */
	readonly queue: (Samples | number)[];
}

export class Mixer implements AudioOut {
	readonly #streams: Stream[] = Array.from({ length: STREAMS }, () => ({ volume: 256, queue: [] }));

	enqueue(
		index: number,
		kind: number,
		value?: SharedArrayBuffer | number,
		repeat = 1,
		offset = 0,
		count = Infinity,
	): void {
		const stream = this.#stream(index);
		const { queue } = stream;
		if (kind === FLUSH) queue.length = 0;
		else if (queue.length === QUEUE_LENGTH) throw new Error("queue full");
		else if (kind === VOLUME && queue.length === 0) stream.volume = value as number;
		else if (kind === VOLUME) queue.push(value as number);
		else if (kind === RAW_SAMPLES) append(queue, samplesOf(value, repeat, offset, count));
		else throw new Error("bad kind");
	}

	length(index: number): number {
		return QUEUE_LENGTH - this.#stream(index).queue.length;
	}

	mix(count: number): Int16Array {
		const sums = new Int32Array(count);
		for (const stream of this.#streams) addTo(sums, stream);
		const mixed = new Int16Array(count);
		for (let i = 0; i < count; i++) mixed[i] = Math.max(-32768, Math.min(sums[i] >> 8, 32767));
		return mixed;
	}

	#stream(index: number): Stream {
		const stream = this.#streams[index];
		if (!stream) throw new RangeError("invalid stream");
		return stream;
	}
}

function samplesOf(buffer: unknown, repeat: number, offset: number, count: number): Samples {
	// The SDK counts repeats in 16 bits, and its mixer never gets past an empty stretch.
	if (repeat < 1 || (repeat > 32767 && repeat !== Infinity)) throw new Error("invalid repeat");
	if (!(buffer instanceof SharedArrayBuffer)) throw new Error("non-relocatable block required");
	const samples = new Int16Array(buffer).subarray(offset, offset + count);
	if (offset < 0 || samples.length === 0) throw new Error("buffer too small");
	return { samples, position: 0, repeat: Math.floor(repeat) };
}

function append(queue: Stream["queue"], samples: Samples): void {
	for (const entry of queue) {
		if (typeof entry !== "number" && entry.repeat === Infinity) entry.repeat = 1;
	}
	queue.push(samples);
}

function addTo(sums: Int32Array, stream: Stream): void {
	const { queue } = stream;
	for (let at = 0; queue.length > 0;) {
		const entry = queue[0];
		if (typeof entry === "number") {
			stream.volume = entry;
			queue.shift();
			continue;
		}
		const { samples } = entry;
		while (entry.position < samples.length) {
			if (at === sums.length) return;
			sums[at++] += samples[entry.position++] * stream.volume;
		}
		entry.position = 0;
		if (--entry.repeat === 0) queue.shift();
	}
}
