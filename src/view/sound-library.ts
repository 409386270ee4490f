// Everything in resources, ready to queue. This runs when the firmware is linked, so it costs no RAM.
import { effects, voices } from "../../resources/effects";
import { drums, gameOver, loops, win } from "../../resources/music";
import { SAMPLE_RATE } from "../engine/audio/audio-out";
import { compileEffect } from "../engine/audio/clip";
import type { Clip, EffectSource } from "../engine/audio/clip";
import { compileTune, within } from "../engine/audio/tune";
import type { Tune, TuneSource } from "../engine/audio/tune";
import { emptyPlan } from "../engine/audio/waves";
import { fixed } from "../engine/fixed";
import type { Fixed } from "../engine/fixed";
import { frozen } from "../engine/frozen";
import { Effect } from "../game/cues";
import type { EffectName } from "../game/cues";

export interface Loop extends Tune {
	readonly fromThreat: Fixed;
}

export interface Jingle extends Tune {
	readonly eighthSamples: number;
}

export const WAVES = emptyPlan();

const NAMES = frozen((Object.keys(Effect) as EffectName[]).sort((a, b) => Effect[a] - Effect[b]));
const EFFECTS = compileAll("effects.ts", effects);
const DRUMS = compileAll("music.ts: drum", drums);

/** Indexed by the number of the effect's bit. */
export const CLIPS: readonly Clip[] = frozen(NAMES.map((name) => EFFECTS[name]));
/** The footsteps again, short enough for a step every three ticks. Indexed likewise. */
export const HURRIED: readonly (Clip | null)[] = frozen(
	NAMES.map((name) =>
		name.startsWith("march") ? compileEffect(WAVES, { ...effects[name], ms: 40 }) : null,
	),
);
export const SAUCER: Clip = EFFECTS.saucer;
export const VOICES: Readonly<Record<string, Clip>> = compileAll("effects.ts", voices);

/** The most urgent comes first. */
export const LOOPS: readonly Loop[] = frozen(
	Object.entries(loops)
		.map(([name, loop]) => ({ ...tuneOf(name, loop), fromThreat: fixed(loop.fromThreat) }))
		.sort((a, b) => b.fromThreat - a.fromThreat),
);
export const WIN: Jingle = jingleOf("win", win);
export const GAME_OVER: Jingle = jingleOf("gameOver", gameOver);

frozen(WAVES);

function compileAll(place: string, sources: Record<string, EffectSource>): Record<string, Clip> {
	const clips = Object.entries(sources).map(([name, source]) => [
		name,
		within(`resources/${place}: ${name}`, () => compileEffect(WAVES, source)),
	]);
	return frozen(Object.fromEntries(clips));
}

function tuneOf(name: string, source: TuneSource): Tune {
	return within(`resources/music.ts: ${name}`, () => compileTune(WAVES, source, DRUMS));
}

function jingleOf(name: string, source: TuneSource & { beatsPerMinute: number }): Jingle {
	if (!(source.beatsPerMinute >= 60 && source.beatsPerMinute <= 300)) {
		throw new Error(`resources/music.ts: ${name}: beatsPerMinute must be 60 to 300`);
	}
	const eighthSamples = ((SAMPLE_RATE * 30) / source.beatsPerMinute) | 0;
	return frozen({ ...tuneOf(name, source), eighthSamples });
}
