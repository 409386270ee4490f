// The few calls of the SDK's pins/audioout that the game uses. The SDK's own object fits as it is.

/** A host opens its output with these, as 16-bit mono, and starts it. */
export const SAMPLE_RATE = 24000;
export const STREAMS = 4;
/** The manifest's `defines.audioOut.queueLength`. */
export const QUEUE_LENGTH = 32;

export const FLUSH = 2;
export const VOLUME = 4;
export const RAW_SAMPLES = 5;

export interface AudioOut {
	/** Empties the stream at once. */
	enqueue(stream: number, kind: typeof FLUSH): void;
	/** Scales what follows by `volume` ÷ 256. Throws if the queue is full. */
	enqueue(stream: number, kind: typeof VOLUME, volume: number): void;
	/**
	 * Plays `count` samples from `offset`, `repeat` times; `Infinity` lasts until more samples are
	 * queued. The buffer is not retained. Throws if the queue is full.
	 */
	enqueue(
		stream: number,
		kind: typeof RAW_SAMPLES,
		samples: SharedArrayBuffer,
		repeat: number,
		offset: number,
		count: number,
	): void;
	/** How many more entries the stream's queue can take. */
	length(stream: number): number;
}
