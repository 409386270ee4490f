import { STREAMS } from "../engine/audio/audio-out";
import type { AudioOut } from "../engine/audio/audio-out";
import { Channel } from "../engine/audio/channel";
import type { Clip } from "../engine/audio/clip";
import { EffectPlayer } from "../engine/audio/effect-player";
import { Sequencer } from "../engine/audio/sequencer";
import { LOOKAHEAD, SAMPLES_PER_TICK } from "../engine/audio/timeline";
import type { Timeline } from "../engine/audio/timeline";
import { drawWaves } from "../engine/audio/waves";
import { frozen } from "../engine/frozen";
import { Effect } from "../game/cues";
import type { Beat, Cues, Effects, Phase } from "../game/cues";
import { CLIPS, GAME_OVER, HURRIED, SAUCER, VOICES, WAVES, WIN } from "./sound-library";

const MELODY = 0;
const BASS = 1;
const FIRST_EFFECT = 2;
const SECOND_EFFECT = 3;

const MARCH: Effects =
	Effect["march-1"] | Effect["march-2"] | Effect["march-3"] | Effect["march-4"];
const SAUCER_HIT: Effects = Effect["saucer-hit"];
const ONE_SHOTS: Effects = ~(MARCH | Effect.saucer);

/** Each step of the volume setting, out of 256. The ear hears ratios, so the steps widen. */
const GAINS: readonly number[] = frozen([0, 16, 26, 40, 58, 80, 106, 138, 174, 214, 256]);
const VOICE_NAMES: readonly string[] = frozen(Object.keys(VOICES));

/** How long after the mixer has finished a sound the speaker may still be playing it. */
const TAIL = 6 * SAMPLES_PER_TICK;

/** All that the cabinet knows of sound. Call either `follow` or `idle` in every tick. */
export class Sound {
	readonly voices = VOICE_NAMES;
	readonly #timeline: Timeline = { now: 0, end: 0 };
	readonly #channels: Channel[] = [];
	readonly #sequencer: Sequencer | undefined;
	readonly #effects: EffectPlayer | undefined;
	#music = true;
	#phase: Phase = "ready";
	#beatCount = -1;
	/** When the last footstep would end, at its full length. */
	#footstepEnd = 0;

	constructor(out: AudioOut | undefined) {
		if (!out) return;
		const waves = drawWaves(WAVES);
		const channels = this.#channels;
		for (let i = 0; i < STREAMS; i++) channels.push(new Channel(out, i, waves, this.#timeline));
		channels[BASS].keepOpen();
		this.#sequencer = new Sequencer(channels[MELODY], channels[BASS], this.#timeline);
		this.#effects = new EffectPlayer(
			channels[FIRST_EFFECT],
			channels[SECOND_EFFECT],
			this.#timeline,
		);
		this.configure(10, true);
	}

	/** True while something is audible or queued. */
	get busy(): boolean {
		return this.#timeline.end !== 0;
	}

	/** `volume` is a whole number from 0 to 10. */
	configure(volume: number, music: boolean): void {
		this.#channels.forEach((channel) => (channel.gain = GAINS[volume]));
		this.#music = music;
		if (!music) this.stop();
	}

	/** Plays what a game's last tick asks for. Most ask for nothing, so that path is kept short. */
	follow(cues: Cues): void {
		if (cues.phase !== this.#phase) this.#enter(cues.phase);
		// The saucer is queued well ahead, so it can sit out a tick that has effects to start.
		if (cues.effects) this.#react(cues);
		else if (cues.saucerFlying) this.#feedSaucer(cues);
		if (cues.beat && cues.beat.count !== this.#beatCount) this.#keepTime(cues.beat);
		this.idle();
	}

	/** Lets one tick go by. */
	idle(): void {
		if (!this.#timeline.end) return;
		if (this.#sequencer?.jingle) this.#sequencer.feed(this.#sequencer.jingle);
		if ((this.#timeline.now += SAMPLES_PER_TICK) > this.#timeline.end + TAIL) this.#rewind();
	}

	play(effects: Effects): void {
		const player = this.#effects;
		if (!player) return;
		if (effects & MARCH) this.#footstep(31 - Math.clz32(effects & MARCH));
		// There are two channels, so of effects that start together the last two in the list are heard.
		for (let left = effects & ONE_SHOTS, room = 2; left && room; room--) {
			const bit = 31 - Math.clz32(left);
			player.play(CLIPS[bit]);
			left ^= 1 << bit;
		}
	}

	/** Ends the music and the saucer. The notes already queued die away, so nothing clicks. */
	stop(): void {
		if (this.#sequencer) this.#sequencer.jingle = null;
		this.#beatCount = -1;
	}

	/** Plays a sample of one of `voices`. */
	audition(voice: number): void {
		this.#effects?.play(VOICES[VOICE_NAMES[voice]]);
	}

	#enter(phase: Phase): void {
		this.#phase = phase;
		this.stop();
		if (!this.#music) return;
		if (phase === "won") this.#sequencer?.start(WIN);
		if (phase === "lost") this.#sequencer?.start(GAME_OVER);
	}

	#keepTime(beat: Beat): void {
		this.#beatCount = beat.count;
		if (this.#music && this.#phase === "play") this.#sequencer?.playBeat(beat);
	}

	#react(cues: Cues): void {
		// The saucer's explosion covers the cut.
		if (cues.effects & SAUCER_HIT) this.#effects?.cutBackground(this.#saucerChannel(cues));
		this.play(cues.effects);
	}

	/** Footsteps that come faster than they sound are shortened, or left out, so that none trails. */
	#footstep(bit: number): void {
		const bass = this.#channels[BASS];
		const { now } = this.#timeline;
		const clip = now < this.#footstepEnd ? (HURRIED[bit] as Clip) : CLIPS[bit];
		this.#footstepEnd = now + CLIPS[bit].samples;
		if (bass.end - now > 2 * SAMPLES_PER_TICK) return;
		bass.playClip(clip, now);
		bass.keepOpen();
	}

	#feedSaucer(cues: Cues): void {
		if (this.#effects && this.#saucerChannel(cues).end - this.#timeline.now < LOOKAHEAD) {
			this.#saucerChannel(cues).playClip(SAUCER, 0);
		}
	}

	/** The saucer has the melody's channel if that is spare, and otherwise gives way to the effects. */
	#saucerChannel(cues: Cues): Channel {
		return this.#channels[cues.beat && this.#music ? SECOND_EFFECT : MELODY];
	}

	/** Time starts again at every silence, so it never outgrows an integer. */
	#rewind(): void {
		this.#timeline.now = this.#timeline.end = this.#footstepEnd = 0;
		for (let i = 0; i < STREAMS; i++) this.#channels[i].end = 0;
		(this.#effects as EffectPlayer).secondFreeAt = 0;
	}
}
