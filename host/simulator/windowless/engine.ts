// What a program can reach when tools/engines runs it on XS with no window.
import type { AudioOut } from "../../../src/engine/audio/audio-out";
import type { Display } from "../../../src/engine/video/display";

export interface Engine {
	/** Sends one line to the caller. */
	print(line: string): void;
	/**
	 * Calls `work`. On bare XS, returns the bytecodes that it took; the simulator has no meter and
	 * returns 0. Under callgrind, only these calls are counted.
	 */
	measure(work: () => void): number;
	/** In use, garbage included: between collections, the rise is what was allocated. */
	slots(): number;
	chunkBytes(): number;
	collections(): number;
	/** Collects, then adds up live slots, chunks and shared buffers at a 32-bit board's sizes. */
	heldBytes(): number;
	/** Absent on bare XS. */
	readonly sdk?: SdkParts;
}

export interface SdkParts {
	/** The real Poco. */
	readonly display: Display;
	/** A copy of the whole screen, in RGB565. */
	pixels(): Uint16Array;
	/** A new native mixer, set up as on a board. `mix` fills the buffer with 16-bit samples. */
	openMixer(): AudioOut & { mix(buffer: ArrayBufferLike): void };
}

/** The natives of probe.c. */
export interface Probe extends Engine {
	/** The next text from the caller. */
	read(): string;
}
