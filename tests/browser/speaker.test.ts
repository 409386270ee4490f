import assert from "node:assert/strict";
import { test } from "node:test";
import { Speaker } from "../../host/browser/devices/speaker";
import { Mixer } from "../../host/headless/mixer";
import { SAMPLE_RATE } from "../../src/engine/audio/audio-out";
import { Effect } from "../../src/game/cues";
import { Sound } from "../../src/view/sound";

const LENGTH = SAMPLE_RATE / 2;

/** What Web Audio would play of one long effect, with frames that come at these times. */
function heard(frameSeconds: number[]) {
	const tape = new Float32Array(2 * LENGTH);
	const context = {
		state: "running",
		currentTime: 0,
		resume: async () => {},
		createBuffer: () => ({
			copyToChannel(samples) {
				this.samples = samples;
			},
		}),
	};
	Object.assign(globalThis, {
		AudioContext: function () {
			return context;
		},
		GainNode: function () {
			return { context, connect() {} };
		},
		AudioBufferSourceNode: function (_, { buffer }) {
			const start = (seconds) => {
				assert.ok(seconds >= context.currentTime);
				buffer.samples.forEach(
					(sample, at) => (tape[Math.round(seconds * SAMPLE_RATE) + at] += sample),
				);
			};
			return { connect() {}, start };
		},
	});
	const speaker = new Speaker();
	speaker.wake();
	new Sound(speaker.mixer).play(Effect["wave-clear"]);
	for (context.currentTime of frameSeconds) speaker.feed();
	return [...tape.subarray(0, LENGTH)].map((sample) => sample * 16384);
}

function mixed() {
	const mixer = new Mixer();
	new Sound(mixer).play(Effect["wave-clear"]);
	return [...mixer.mix(LENGTH)];
}

const framesAt = (hertz: number) => Array.from({ length: hertz / 2 }, (_, frame) => frame / hertz);

test("the buffers join without a seam at any frame rate", () => {
	for (const hertz of [20, 60, 144]) assert.deepEqual(heard(framesAt(hertz)), mixed());
});

test("after a stall the sound is back in step with the picture", () => {
	const stalled = heard(framesAt(60).filter((seconds) => seconds < 0.05 || seconds >= 0.25));
	assert.notDeepEqual(stalled, mixed());
	assert.deepEqual(stalled.slice(LENGTH / 2), mixed().slice(LENGTH / 2));
});
