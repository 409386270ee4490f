import { SAMPLE_RATE, STREAMS } from "../../src/engine/audio/audio-out";

export const SOUND_FORMAT = Object.freeze({
	sampleRate: SAMPLE_RATE,
	streams: STREAMS,
	bitsPerSample: 16,
	numChannels: 1,
});
