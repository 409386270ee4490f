// On Linux the SDK's pins/audioout mixes but has no output, so its samples are carried to ALSA here.
import Alsa from "embedded:io/audio/out";
import config from "mc/config";
import { Mixer } from "pins/audioout";
import Timer from "timer";
import { SAMPLE_RATE, type AudioOut } from "../../src/engine/audio/audio-out";
import { SOUND_FORMAT } from "./sound-format";

/** ALSA's module asks for this many at a time. */
const BLOCK_SAMPLES = SAMPLE_RATE >> 5;
/** With no `queueLength` it takes the manifest's, which is meant for the mixer, and lags a second. */
const FORMAT = Object.freeze({
	sampleRate: SAMPLE_RATE,
	bitsPerSample: 16,
	channels: 1,
	queueLength: 2,
} as const);

export function openSpeaker(): AudioOut {
	const mixer = new Mixer(SOUND_FORMAT);
	const block = new SharedArrayBuffer(BLOCK_SAMPLES * 2);
	// With no sound card nothing is thrown and nothing ever asks for samples. They are thrown away
	// until something does, so that the queues empty as they would on a board.
	const discard = Timer.repeat(() => mixer.mix(block), 1000 >> 5);
	if (config.silent) return mixer;

	const alsa = new Alsa({
		...FORMAT,
		onWritable() {
			Timer.clear(discard);
			mixer.mix(block);
			alsa.write(block);
		},
	});
	alsa.start();
	return mixer;
}
