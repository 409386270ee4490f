import type { AudioOut } from "../../src/engine/audio/audio-out";
import { SAMPLES_PER_TICK } from "../../src/engine/audio/timeline";
import type { Display } from "../../src/engine/video/display";
import { Sound } from "../../src/view/sound";
import type { Engine } from "../simulator/windowless/engine";
import { Mixer } from "./mixer";
import { FrameBuffer } from "./poco";
import { Replayer, type Replay, type Summary } from "./replayer";
import { snapshot } from "./trace";

export interface Playback extends Replay {
	readonly trace?: boolean;
	readonly sound?: boolean;
	readonly picture?: boolean;
}

/** What a playback gives, piece by piece, so that nothing piles up. The summary comes last. */
export type Output =
	| { trace: object }
	| { samples: ArrayLike<number> }
	| { pixels: ArrayLike<number> }
	| { summary: Summary };

interface Devices {
	readonly display: Display & Pick<FrameBuffer, "onRect">;
	readonly audio: AudioOut;
	pixels(): Uint16Array;
	/** One tick's worth. */
	mix(): Int16Array;
}

function standIns(): Devices {
	const [display, audio] = [new FrameBuffer(), new Mixer()];
	return { display, audio, pixels: () => display.pixels, mix: () => audio.mix(SAMPLES_PER_TICK) };
}

export function* play(job: Playback, devices: Devices = standIns()): Generator<Output, void> {
	const replayer = new Replayer(job, devices.display);
	const sound = job.sound ? new Sound(devices.audio) : undefined;
	const rects: number[][] = [];
	if (job.trace) devices.display.onRect = (...rect) => rects.push(rect);
	while (replayer.step()) {
		const { game, ticks } = replayer;
		if (job.trace) yield { trace: { tick: ticks, ...snapshot(game), rects: rects.splice(0) } };
		if (!sound) continue;
		sound.follow(game);
		yield { samples: devices.mix() };
	}
	const pixels = devices.pixels();
	if (job.picture) yield { pixels };
	yield { summary: replayer.summary(pixels) };
}

/** On XS: the same, as lines of JSON, with the SDK's own Poco and mixer where the engine has them. */
export default function playOnXs({ sdk, print }: Engine, job: Playback): void {
	let devices: Devices | undefined;
	if (sdk) {
		const audio = sdk.openMixer();
		const samples = new Int16Array(SAMPLES_PER_TICK);
		const mix = (): Int16Array => (audio.mix(samples.buffer), samples);
		devices = { display: sdk.display, audio, pixels: () => sdk.pixels(), mix };
	}
	for (const output of play(job, devices)) {
		if ("samples" in output) print(`{"samples":[${(output.samples as Int16Array).join()}]}`);
		else if ("pixels" in output) print(`{"pixels":[${(output.pixels as Uint16Array).join()}]}`);
		else print(JSON.stringify(output));
	}
}
