import wavefile from "wavefile";
import { SAMPLE_RATE } from "../../src/engine/audio/audio-out";

/** The start of a 16-bit mono WAV file. The library would want a day of samples in memory at once. */
export function wavHeader(samples: number): Buffer {
	const empty = new wavefile.WaveFile();
	empty.fromScratch(1, SAMPLE_RATE, "16", []);
	const header = Buffer.from(empty.toBuffer());
	header.writeUInt32LE(header.length - 8 + 2 * samples, 4);
	header.writeUInt32LE(2 * samples, header.length - 4);
	return header;
}
