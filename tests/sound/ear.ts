// Plays Sound into the stand-in mixer, and measures what comes out.
import { Mixer } from "../../host/headless/mixer";
import { modes } from "../../resources/modes/index";
import { Autopilot } from "../../src/cabinet/autopilot";
import { SAMPLE_RATE, STREAMS } from "../../src/engine/audio/audio-out";
import { fixed } from "../../src/engine/fixed";
import { ticksOf } from "../../src/engine/ticks";
import { Game } from "../../src/game/game";
import { Sound } from "../../src/view/sound";

export const TICK = SAMPLE_RATE / 60;
export const MS = SAMPLE_RATE / 1000;
export const [MELODY, BASS, FIRST_EFFECT, SECOND_EFFECT] = [0, 1, 2, 3];

/** An output that records each stream by itself. */
export class Studio {
	readonly mixers = Array.from({ length: STREAMS }, () => new Mixer());
	readonly tracks: number[][] = this.mixers.map(() => []);
	#sound: Sound | undefined;

	get sound() {
		return (this.#sound ??= new Sound(this));
	}

	enqueue(stream: number, kind: number, ...rest: never[]) {
		this.mixers[stream].enqueue(stream, kind, ...rest);
	}

	length(stream: number) {
		return this.mixers[stream].length(stream);
	}

	get mix() {
		return this.tracks[0].map((_, at) => this.tracks.reduce((sum, track) => sum + track[at], 0));
	}

	record(samples = TICK) {
		this.mixers.forEach((mixer, stream) => this.tracks[stream].push(...mixer.mix(samples)));
	}

	follow(cues) {
		this.sound.follow(cues);
		this.record();
	}

	/** Until the sound says that it is over. */
	finish() {
		while (this.sound.busy) {
			this.sound.idle();
			this.record();
		}
		return this;
	}
}

export function cues(change = {}) {
	return { phase: "play", effects: 0, saucerFlying: false, beat: null, ...change };
}

/** Cues for each tick of a steady march, whose threat may depend on the beat. */
export function* march(
	beats: number,
	tempo: number,
	threatAt: (count: number) => number = () => 0,
) {
	const length = ticksOf(417);
	for (let time = fixed(tempo); time < beats * length; time += fixed(tempo)) {
		const count = Math.floor(time / length);
		const threat = fixed(threatAt(count));
		yield cues({ beat: { count, length, progress: time % length, tempo: fixed(tempo), threat } });
	}
}

/** The game after each tick of the autopilot's play. */
export function* autoplay(mode: string, seed: number, ticks: number) {
	const game = new Game(
		modes.find(({ name }) => name === mode)!,
		seed,
	);
	const autopilot = new Autopilot(game);
	for (let tick = 0; tick < ticks && !game.over; tick++) {
		game.tick(autopilot.buttons());
		yield game;
	}
}

/** The stretches of sound between silences. */
export function bursts(track: number[]) {
	const found: { at: number; samples: number[] }[] = [];
	for (let at = 0; at < track.length; at++) {
		if (!track[at]) continue;
		let last = at;
		for (let i = at; i < track.length && i - last < MS; i++) if (track[i]) last = i;
		found.push({ at, samples: track.slice(at, last + 1) });
		at = last;
	}
	return found;
}

export function peak(samples: number[]) {
	return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

export function mean(samples: number[]) {
	return samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
}

/** The loudest 50 ms, in dB, through a speaker that loses 12 dB an octave below 500 Hz. */
export function tinyLoudness(samples: number[]) {
	const k = Math.tan((Math.PI * 500) / SAMPLE_RATE);
	const scale = 1 / (1 + Math.SQRT2 * k + k * k);
	const [a1, a2] = [2 * (k * k - 1) * scale, (1 - Math.SQRT2 * k + k * k) * scale];
	const heard: number[] = [];
	let [energy, most] = [0, 0];
	samples.forEach((sample, at) => {
		const input = scale * (sample - 2 * (samples[at - 1] ?? 0) + (samples[at - 2] ?? 0));
		heard.push(input - a1 * (heard[at - 1] ?? 0) - a2 * (heard[at - 2] ?? 0));
		energy += heard[at] ** 2 - (heard[at - 50 * MS] ?? 0) ** 2;
		most = Math.max(most, energy);
	});
	return 10 * Math.log10(most / (50 * MS));
}

export function risingEdges(samples: number[]) {
	return [...samples.keys()].filter((at) => samples[at] > 0 && !(samples[at - 1] > 0));
}

export function hertz(samples: number[]) {
	const edges = risingEdges(samples);
	return ((edges.length - 1) * SAMPLE_RATE) / (edges.at(-1)! - edges[0]);
}

export function cents(actual: number, wanted: number) {
	return Math.abs(1200 * Math.log2(actual / wanted));
}

/** Equal temperament, worked out apart from the game's own reading of notes. */
export function noteHertz(name: string) {
	const fromA = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 }[name[0]]!;
	const accidental = { "#": 1, b: -1 }[name[1]] ?? 0;
	return 440 * 2 ** (Number(name.at(-1)) - 4 + (fromA + accidental) / 12);
}
