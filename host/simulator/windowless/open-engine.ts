import { Mixer } from "pins/audioout";
import { openDisplay } from "../../current/display";
import { SOUND_FORMAT } from "../sound-format";
import type { Probe, SdkParts } from "./engine";

/** The probe, with the SDK's own Poco and mixer. */
export function openEngine(): Probe {
	const sdk: SdkParts = {
		display: openDisplay(),
		pixels() {
			const pixels = new Uint16Array(screen.width * screen.height);
			(screen as SimulatorScreen).postMessage(pixels.buffer);
			return pixels;
		},
		openMixer: () => new Mixer(SOUND_FORMAT),
	};
	return Object.assign(openProbe(), { sdk });
}

function openProbe(this: unknown): Probe {
	return native("probeOpen").call(this) as Probe;
}
