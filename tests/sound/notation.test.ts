import assert from "node:assert/strict";
import { test } from "node:test";
import { SAMPLE_RATE } from "../../src/engine/audio/audio-out";
import { compileEffect } from "../../src/engine/audio/clip";
import { compileTune } from "../../src/engine/audio/tune";
import { drawWaves, emptyPlan, PEAK, pulseWave } from "../../src/engine/audio/waves";
import { cents, mean, peak, risingEdges } from "./ear";

function tune(notes: string, bass = "A2 . . . . . . .", change = {}) {
	const voice = { pulse: 25, volume: 0.4, envelope: [1, 0.3] } as const;
	const source = { melody: { ...voice, notes, ...change }, bass: { ...voice, notes: bass } };
	return compileTune(emptyPlan(), source, {});
}

test("any pitch at any duty is within 10 cents, centred and no higher than the peak", () => {
	for (const duty of [12.5, 25, 50] as const) {
		for (let wanted = 30; wanted <= 4000; wanted *= 1.013) {
			const plan = emptyPlan();
			const { offset, count } = pulseWave(plan, wanted, duty);
			const loop = [...new Int16Array(drawWaves(plan), 2 * offset, count)];
			const cycles = risingEdges([...loop, ...loop]).filter((at) => at >= count).length;
			const what = `${wanted} Hz at ${duty}%`;
			assert.ok(cents((cycles * SAMPLE_RATE) / count, wanted) < 10, what);
			assert.ok(Math.abs(mean(loop)) < PEAK / 80 && peak(loop) <= PEAK, what);
		}
	}
});

test("case, spacing, line ends and spare bar lines make no difference to a tune", () => {
	assert.deepEqual(
		tune("\r\n| a4  -\t. bb4 c#5 - - . |\r\n\r\n e5 - - - . . . . ||\r\n"),
		tune("A4 - . A#4 Db5 - - . | E5 - - - . . . ."),
	);
});

test("a mistake in a tune names the part, the bar and the cause", () => {
	const bar = "A4 . . . . . . .";
	assert.throws(() => tune(`${bar} | A4 . .`), /melody: bar 2 has 3 eighths, and needs 8/);
	assert.throws(() => tune(bar, "H2 . . . . . . ."), /bass: bar 1: "H2" is not a note/);
	assert.throws(() => tune("- . . . . . . ."), /bar 1: "-" has no note to hold/);
	assert.throws(() => tune(`${bar} | A4 . - . . . . .`), /bar 2: "-" has no note to hold/);
	assert.throws(() => tune(" "), /melody: there are no notes/);
	assert.throws(() => tune(bar, `${bar} | ${bar}`), /the bass must be as long as the melody/);
	assert.throws(() => tune(bar, bar, { volume: 1 }), /melody: volume must be 0 to 0.7/);
	assert.throws(() => tune(bar, bar, { envelope: [1, 1, 1, 1, 1] }), /4 steps at most/);
	assert.throws(() => tune(bar, bar, { pulse: 30 }), /pulse must be 12.5, 25 or 50/);
});

test("an effect that cannot be played is refused with the cause", () => {
	const effect = (change) => () =>
		compileEffect(emptyPlan(), { ms: 100, volume: 0.5, envelope: [1], ...change });
	assert.throws(effect({ noise: 1500, ms: 500 }), /queue entries and 30 fit/);
	assert.throws(effect({ noise: 0 }), /noise must be 30 to 24000 Hz/);
	assert.throws(effect({ pulse: 50, hertz: [9000] }), /30 to 4000 Hz/);
	assert.throws(effect({ pulse: 50, hertz: [] }), /at least one pitch/);
	assert.throws(effect({ pulse: 50, hertz: [440], ms: 0 }), /ms must be 10 to 2000/);
	assert.throws(effect({ pulse: 50, hertz: [440], envelope: [2] }), /envelope must be/);
});
