import type { Level } from "../game/level";
import type { AudioOut } from "./audio/audio-out";
import type { Controls } from "./input/controls";
import type { Display } from "./video/display";

/** Small named texts that outlast a restart. Either call may throw. */
export interface Storage {
	read(key: string): string | undefined;
	/** Need not be atomic: a power cut may leave the key missing. */
	write(key: string, value: string): void;
}

/** The machine that the cabinet stands on. */
export interface Host {
	readonly display: Display;
	readonly controls: Controls;
	/** Undefined when there is nothing to play sound on. */
	readonly audio: AudioOut | undefined;
	readonly storage: Storage;
	/** A level of the user's own, to play first in Glide. */
	readonly level?: Level;
	/** Keep each game's buttons, to be saved as a replay. It takes memory that a board cannot spare. */
	readonly record?: boolean;
	/** Milliseconds from any start, whole or not. It may wrap at 32 bits. */
	now(): number;
}
