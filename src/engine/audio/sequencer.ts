import type { Beat } from "../../game/cues";
import { LOOPS } from "../../view/sound-library";
import type { Jingle, Loop } from "../../view/sound-library";
import { frozen } from "../frozen";
import type { Channel } from "./channel";
import type { Clip } from "./clip";
import { LOOKAHEAD, SAMPLES_PER_TICK } from "./timeline";
import type { Timeline } from "./timeline";
import { BEATS_PER_BAR } from "./tune";
import type { Note } from "./tune";

/** The breath after each note. It also lets a beat that started late catch up. */
const GAP = SAMPLES_PER_TICK + (SAMPLES_PER_TICK >> 2);

/** SAMPLES_PER_TICK ÷ tempo, for tempos up to 4 in 64ths. On XS a division would give a float. */
const SAMPLES_AT_TEMPO: readonly number[] = frozen(
	Array.from({ length: 257 }, (_, i) => ((SAMPLES_PER_TICK * 64) / Math.max(i, 16)) | 0),
);

/** Plays the music on two channels: a loop to the game's beat, or a jingle in its own time. */
export class Sequencer {
	/** The jingle being played. */
	jingle: Jingle | null = null;
	readonly #melody: Channel;
	readonly #bass: Channel;
	readonly #timeline: Timeline;
	#loop: Loop | null = null;
	#eighth = 0;
	#nextAt = 0;

	constructor(melody: Channel, bass: Channel, timeline: Timeline) {
		this.#melody = melody;
		this.#bass = bass;
		this.#timeline = timeline;
	}

	/** Queues the beat that has just begun. Starting each afresh keeps the music with the march for ever. */
	playBeat(beat: Beat): void {
		// A game that is taken up again in mid-beat waits for the next.
		if (beat.progress > beat.tempo << 1) return;
		if (beat.count % BEATS_PER_BAR === 0 || !this.#loop) {
			let i = 0;
			while (i < LOOPS.length - 1 && beat.threat < LOOPS[i].fromThreat) i++;
			this.#loop = LOOPS[i];
		}
		const { melody, bass } = this.#loop;
		const scale = SAMPLES_AT_TEMPO[Math.min((beat.tempo + 512) >> 10, 256)];
		const samples = ((beat.length >> 8) * scale) >> 9;
		// Beats fall between ticks. Playing each one tick after its true time keeps them evenly spaced.
		const at = this.#timeline.now + SAMPLES_PER_TICK - (((beat.progress >> 8) * scale) >> 8);
		const eighth = (beat.count << 1) % melody.length;
		play(this.#melody, melody[eighth], at, samples);
		play(this.#bass, bass[eighth], at, samples);
		play(this.#melody, melody[eighth + 1], at + samples, samples);
		play(this.#bass, bass[eighth + 1], at + samples, samples);
		this.#bass.keepOpen();
	}

	/** The jingle begins once the notes already queued have died away. */
	start(jingle: Jingle): void {
		this.jingle = jingle;
		this.#eighth = 0;
		this.#restUntil(Math.max(this.#timeline.now, this.#melody.end, this.#bass.end) + GAP);
	}

	feed(jingle: Jingle): void {
		const at = this.#nextAt;
		if (at - this.#timeline.now > LOOKAHEAD) return;
		const eighth = this.#eighth++;
		play(this.#melody, jingle.melody[eighth], at, jingle.eighthSamples);
		play(this.#bass, jingle.bass[eighth], at, jingle.eighthSamples);
		this.#restUntil(at + jingle.eighthSamples);
		if (this.#eighth === jingle.melody.length) this.jingle = null;
	}

	/** A jingle's rests are queued too, so that a late frame cannot part the melody from the bass. */
	#restUntil(at: number): void {
		this.#nextAt = at;
		this.#melody.restUntil(at);
		this.#bass.restUntil(at);
		this.#bass.keepOpen();
		if (at > this.#timeline.end) this.#timeline.end = at;
	}
}

function play(
	channel: Channel,
	sound: Note | Clip | null,
	at: number,
	eighthSamples: number,
): void {
	// A long drum, or a note held over from another loop, must not push the rest off the beat.
	if (!sound || channel.end - at > eighthSamples >> 1) return;
	if (sound.levels) channel.playNote(sound, at, sound.eighths * eighthSamples - GAP);
	else channel.playClip(sound, at);
}
