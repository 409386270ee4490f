import type { Channel } from "./channel";
import type { Clip } from "./clip";
import { SAMPLES_PER_TICK } from "./timeline";
import type { Timeline } from "./timeline";

/** An effect waits this long for a channel to fall silent, rather than cut what it is playing. */
const PATIENCE = SAMPLES_PER_TICK;

/** Shares two channels among the effects. A third effect replaces the one that is nearer its end. */
export class EffectPlayer {
	readonly #first: Channel;
	readonly #second: Channel;
	readonly #timeline: Timeline;
	/** When the second channel's effect ends. Whatever else it plays gives way. */
	#secondFreeAt = 0;

	constructor(first: Channel, second: Channel, timeline: Timeline) {
		this.#first = first;
		this.#second = second;
		this.#timeline = timeline;
	}

	play(clip: Clip): void {
		const { now } = this.#timeline;
		const { end } = this.#first;
		const channel = end <= now || end <= this.#secondFreeAt ? this.#first : this.#second;
		if (channel.end - now > PATIENCE) channel.cut();
		channel.playClip(clip, now);
		if (channel === this.#second) this.#secondFreeAt = channel.end;
	}

	rewind(): void {
		this.#secondFreeAt = 0;
	}

	/** Silences `channel`, unless an effect has taken it over. */
	cutBackground(channel: Channel): void {
		if (channel !== this.#second || this.#secondFreeAt <= this.#timeline.now) channel.cut();
	}
}
