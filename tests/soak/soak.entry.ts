import type { Engine } from "../../host/simulator/windowless/engine";
import { QUEUE_LENGTH } from "../../src/engine/audio/audio-out";
import { soak, type Job } from "./soak";

/** Prints the bytes held at the start and at the end, and then how often each screen was seen. */
export default function ({ sdk, print, heldBytes }: Engine, job: Job) {
	const mixer = sdk?.openMixer();
	const samples = new SharedArrayBuffer(800);
	const devices = {
		display: sdk?.display,
		audio: mixer ?? { enqueue() {}, length: () => QUEUE_LENGTH },
		mix: () => mixer?.mix(samples),
	};
	print(JSON.stringify(soak(job, devices, () => print(String(heldBytes())))));
}
