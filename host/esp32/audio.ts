import AudioOut from "pins/audioout";
import { SAMPLE_RATE, STREAMS, type AudioOut as Output } from "../../src/engine/audio/audio-out";
import { config } from "./config";

/** I2S, the DAC and PDM are one driver: the manifest's `defines` choose among them. */
export function openAudio(): Output | undefined {
	if (!config.sound) return undefined;
	try {
		const out = new AudioOut({
			sampleRate: SAMPLE_RATE,
			bitsPerSample: 16,
			numChannels: 1,
			streams: STREAMS,
		});
		out.start();
		return out as Output;
	} catch {
		return undefined; // A silent game is better than none.
	}
}
