// For macOS and Windows. On Linux the manifest gives this name to speaker-linux.ts.
import Speaker from "pins/audioout";
import type { AudioOut } from "../../src/engine/audio/audio-out";
import { SOUND_FORMAT } from "./sound-format";

export function openSpeaker(): AudioOut | undefined {
	try {
		const speaker = new Speaker(SOUND_FORMAT);
		speaker.start();
		return speaker;
	} catch {
		return undefined;
	}
}
