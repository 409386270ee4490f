import assert from "node:assert/strict";
import { test } from "node:test";
import { Mixer } from "../../host/headless/mixer";
import { drums, gameOver, loops, win } from "../../resources/music";
import { siege, title } from "../../resources/themes";
import { Channel } from "../../src/engine/audio/channel";
import { compileEffect } from "../../src/engine/audio/clip";
import { Sequencer } from "../../src/engine/audio/sequencer";
import { compileTune } from "../../src/engine/audio/tune";
import { drawWaves, emptyPlan } from "../../src/engine/audio/waves";
import { Effect } from "../../src/game/cues";
import { autoplay, BASS, bursts, cents, cues, hertz, march, mean, MELODY, MS } from "./ear";
import { noteHertz, peak, Studio, TICK } from "./ear";

/** What a part says, with the eighth on which each note or drum starts. */
function written({ notes }) {
	const signs: string[] = notes.split(/[\s|]+/).filter(Boolean);
	const sounds = signs.map((sign, eighth) => ({ sign, eighth }));
	return { eighths: signs.length, sounds: sounds.filter(({ sign }) => !".-".includes(sign)) };
}

function assertPlays(track: number[], sounds, startOf: (eighth: number) => number) {
	const heard = bursts(track);
	assert.equal(heard.length, sounds.length);
	sounds.forEach(({ sign, eighth }, i) => {
		const { at, samples } = heard[i];
		const what = `${sign} on eighth ${eighth}`;
		const late = (at - startOf(eighth)) / MS;
		assert.ok(Math.abs(late) < 5, `${what} is ${late} ms late`);
		if (sign in drums) return;
		assert.ok(cents(hertz(samples), noteHertz(sign)) < 10, `${what}: ${hertz(samples)} Hz`);
		assert.ok(Math.abs(mean(samples)) < peak(samples) / 50, `${what} is centred`);
		assert.ok(peak(samples.slice(-MS)) < 0.4 * peak(samples), `${what} dies away`);
	});
}

function record(ticks: Iterable<object>, music = true) {
	const studio = new Studio();
	studio.sound.configure(10, music);
	for (const tick of ticks) studio.follow(tick);
	return studio.finish();
}

for (const [name, loop] of Object.entries(loops)) {
	test(`the ${name} loop plays as written, in tune and on the beat, at any tempo`, () => {
		const { eighths, sounds } = written(loop.melody);
		const bass = written(loop.bass);
		for (const tempo of [1, 1.37, 1.9]) {
			const { tracks } = record(march(eighths / 2, tempo, () => loop.fromThreat));
			const startOf = (eighth) => (eighth * 417 * MS) / 2 / tempo;
			assertPlays(tracks[MELODY], sounds, startOf);
			const firstRound = tracks[BASS].slice(0, startOf(bass.eighths) - 10 * MS);
			assertPlays(firstRound, bass.sounds, startOf);
		}
	});
}

for (const [tune, { melody, bass }] of Object.entries(siege)) {
	test(`Siege's ${tune} tune plays as written, in tune and on the beat`, () => {
		const { eighths, sounds } = written(melody);
		const { tracks } = record([...march(eighths / 2, 1.2)].map((tick) => ({ ...tick, tune })));
		const startOf = (eighth) => (eighth * 417 * MS) / 2 / 1.2;
		assertPlays(tracks[MELODY], sounds, startOf);
		assertPlays(tracks[BASS], written(bass).sounds, startOf);
	});
}

test("the title's tune plays once, as written", () => {
	const studio = new Studio();
	studio.sound.playTitle();
	const { tracks } = studio.finish();
	const { at } = bursts(tracks[MELODY])[0];
	const startOf = (eighth) => at + (eighth * 30_000 * MS) / title.beatsPerMinute;
	assertPlays(tracks[MELODY], written(title.melody).sounds, startOf);
	assertPlays(tracks[BASS], written(title.bass).sounds, startOf);
});

test("a rise in threat changes the loop at the next bar line, and it keeps its place", () => {
	const { tracks } = record(march(16, 1.5, (count) => (count < 5 ? 0 : count < 10 ? 0.6 : 0.9)));
	const bars = (loop, from, to) =>
		written(loop.melody).sounds.filter(({ eighth }) => eighth >= 8 * from && eighth < 8 * to);
	const sounds = [bars(loops.slow, 0, 2), bars(loops.medium, 2, 3), bars(loops.fast, 3, 4)];
	assertPlays(tracks[MELODY], sounds.flat(), (eighth) => (eighth * 417 * MS) / 2 / 1.5);
});

test("a sound that outlasts its eighth pushes nothing off the beat", () => {
	const [plan, mixer, clock] = [emptyPlan(), new Mixer(), { now: 0, end: 0 }];
	const gong = compileEffect(plan, { noise: 12000, ms: 540, volume: 0.3, envelope: [1] });
	const part = (notes) => ({ ...loops.slow.melody, notes });
	const source = { melody: part("g A4 B4 C5 D5 E5 F5 G5"), bass: part(". . . . . . . .") };
	const tune = { ...compileTune(plan, source, { g: gong }), eighthSamples: 200 * MS };
	const waves = drawWaves(plan);
	const [melody, bass] = [MELODY, BASS].map((stream) => new Channel(mixer, stream, waves, clock));
	melody.gain = 256;
	const sequencer = new Sequencer(melody, bass, clock);
	const track: number[] = [];
	for (sequencer.start(tune); clock.now < 2500 * MS; clock.now += TICK) {
		sequencer.feed();
		track.push(...mixer.mix(TICK));
	}
	const { at } = bursts(track)[0];
	const rest = written(source.melody).sounds.slice(3);
	assertPlays(track.slice(at + 550 * MS), rest, (eighth) => (eighth * 200 - 550) * MS);
});

test("in a whole game of Classic the bass sounds within a tick of every step", () => {
	const studio = new Studio();
	const steps: number[] = [];
	let [tick, x, y] = [0, 0, 0];
	for (const game of autoplay("classic", 1, 7200)) {
		if (tick && (game.formation.x !== x || game.formation.y !== y)) steps.push(tick * TICK);
		({ x, y } = game.formation);
		studio.follow(game);
		tick++;
	}
	const starts = bursts(studio.finish().tracks[BASS]).map(({ at }) => at);
	assert.ok(steps.length > 60);
	for (const step of steps) {
		const heard = starts.some((at) => at >= step && at <= step + TICK + 2 * MS);
		assert.ok(heard, `the step at tick ${step / TICK}`);
	}
});

for (const [phase, tune] of [
	["won", win],
	["lost", gameOver],
] as const) {
	test(`a game that is ${phase} plays its tune once, to the end`, () => {
		const { tracks } = record(Array(900).fill(cues({ phase })));
		const { at } = bursts(tracks[MELODY])[0];
		const startOf = (eighth) => at + (eighth * 30_000 * MS) / tune.beatsPerMinute;
		assertPlays(tracks[MELODY], written(tune.melody).sounds, startOf);
		assertPlays(tracks[BASS], written(tune.bass).sounds, startOf);
		const underIdle = record([cues({ phase })]).tracks;
		assert.deepEqual(underIdle.map(bursts), tracks.map(bursts));
	});
}

test("no effect, nor the saucer, changes one sample of the music", () => {
	const names = Object.keys(Effect).filter((name) => !name.startsWith("march"));
	const ticks = [...march(16, 1.9, () => 1)];
	const noisy = ticks.map((tick, at) => ({
		...tick,
		effects: at % 3 ? 0 : Effect[names[(at / 3) % names.length]],
		saucerFlying: true,
	}));
	const [alone, together] = [record(ticks).tracks, record(noisy).tracks];
	assert.deepEqual(bursts(together[MELODY]), bursts(alone[MELODY]));
	assert.deepEqual(bursts(together[BASS]), bursts(alone[BASS]));
});

test("with the music off there is no loop and no tune, and the effects remain", () => {
	assert.equal(peak(record([...march(8, 1), cues({ phase: "lost" })], false).mix), 0);
	assert.ok(peak(record([cues({ effects: Effect["march-1"] })], false).mix) > 0);
});

test("stop lets the notes in hand die away, and play takes up at the next beat", () => {
	const ticks = [...march(8, 1.5, () => 1)];
	const whole = bursts(record(ticks).tracks[MELODY]).map(({ samples }) => samples);
	const studio = new Studio();
	ticks.slice(0, 20).forEach((tick) => studio.follow(tick));
	studio.sound.stop();
	assert.ok(studio.finish().mix.length < (20 + 24) * TICK);
	ticks.slice(20).forEach((tick) => studio.follow(tick));
	assert.deepEqual(
		bursts(studio.finish().tracks[MELODY]).map(({ samples }) => samples),
		whole,
	);
});

test("stop ends a tune", () => {
	const studio = new Studio();
	for (let tick = 0; tick < 30; tick++) studio.follow(cues({ phase: "won" }));
	studio.sound.stop();
	assert.ok(studio.finish().mix.length < 60 * TICK);
});
