// Runs on bare XS.
import type { Engine } from "../../host/simulator/windowless/engine";
import { QUEUE_LENGTH, type AudioOut } from "../../src/engine/audio/audio-out";
import type { Display } from "../../src/engine/video/display";
import { Tally } from "./tally";
import { playWorkload, SQUARE_SCREEN, type Workload } from "./workload";

export default function (engine: Engine, workload: Workload): void {
	// A native function that does nothing, so a call costs the bytecodes that a call to Poco does.
	const empty = Function.prototype as () => void;
	const calls = { begin: empty, end: empty, origin: empty, fillRectangle: empty };
	const [width, height] = workload.size ?? SQUARE_SCREEN;
	const display: Display = {
		poco: { width, height, ...calls, drawMonochrome: empty },
		monochrome: (width, height) => ({ width, height }),
	};
	const audio: AudioOut = { enqueue: empty, length: () => QUEUE_LENGTH };

	const tally = new Tally();
	let [bytecodes, slots, slotsAllocated] = [0, 0, 0];
	playWorkload(
		workload,
		{ display, audio },
		{
			around(frame) {
				slots = engine.slots();
				bytecodes = engine.measure(frame);
			},
			count(game) {
				// This older XS makes garbage of its own in chunks, so a fall is no fault of the game's.
				slotsAllocated += Math.max(0, engine.slots() - slots);
				tally.add(bytecodes, game);
			},
		},
	);
	tally.endWave();
	const figures = {
		bytecodesMean: tally.mean,
		bytecodesBusiestWave: tally.busiestWave,
		bytecodesWorst: tally.worst,
	};
	engine.print(JSON.stringify({ ...figures, slotsAllocated }));
}
