// Runs in the simulator build: preloaded, in a board's heaps, with the real Poco and mixer.
import type { Engine, SdkParts } from "../../host/simulator/windowless/engine";
import { SAMPLES_PER_TICK } from "../../src/audio/clock";
import type { Game } from "../../src/game/game";
import { playWorkload, type Workload } from "./workload";

export default function (engine: Engine, workload: Workload): void {
	const sdk = engine.sdk as SdkParts;
	const audio = sdk.openMixer();
	const samples = new SharedArrayBuffer(2 * SAMPLES_PER_TICK);
	const mix = (): void => audio.mix(samples);
	let [frames, before, collections, ramBytes] = [0, 0, 0, 0];
	let [chunkBytes, chunkBytesAllocated] = [0, 0];
	let current: Game | undefined;
	playWorkload(
		workload,
		{ display: sdk.display, audio },
		{
			around(frame) {
				before = engine.collections();
				chunkBytes = engine.chunkBytes();
				if (current?.phase === "play") {
					engine.measure(frame);
					engine.measure(mix);
					frames++;
				} else {
					frame();
					mix();
				}
			},
			count(game) {
				collections += engine.collections() - before;
				chunkBytesAllocated += Math.abs(engine.chunkBytes() - chunkBytes);
				// Weighing collects, which would hide a slow leak, so it is done once a game.
				if (game === current) return;
				current = game;
				ramBytes = Math.max(ramBytes, engine.heldBytes() - samples.byteLength);
			},
			between: mix,
		},
	);
	engine.print(JSON.stringify({ frames, chunkBytesAllocated, collections, ramBytes }));
}
