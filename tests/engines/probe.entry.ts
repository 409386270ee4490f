import type { Engine } from "../../tools/engines/run";

const table = Object.freeze([1, 2, 3, 4]);

/** Does one of the jobs that the tests of the engines ask for, and prints the answer as JSON. */
export default function run(engine: Engine, { job, value }: { job: string; value: never }) {
	const jobs: Record<string, (value: never) => unknown> = {
		echo: (value) => value,
		sum: (numbers: number[]) => numbers.reduce((a, b) => a + b, 0),
		fail() {
			engine.print("before");
			throw new RangeError("on purpose");
		},
		recurse: function recurse(): number {
			return recurse() + 1;
		},
		loop: (turns: number[]) =>
			turns.map((count) =>
				engine.measure(() => {
					for (let i = 0, s = 0; i < count; i++) s = (s + table[i & 3]) | 0;
				}),
			),
		allocate(count: number) {
			const kept = [engine.heldBytes(), engine.slots(), engine.chunkBytes(), engine.collections()];
			for (let i = 0; i < count; i++) void [i];
			const [slots, chunkBytes] = [engine.slots() - kept[1], engine.chunkBytes() - kept[2]];
			return { slots, chunkBytes, collections: engine.collections() - kept[3] };
		},
		hold(count: number) {
			const before = engine.heldBytes();
			const kept = [new SharedArrayBuffer(count), new Array(count).fill(0)];
			return engine.heldBytes() - before + 0 * kept.length;
		},
		draw() {
			const { display, pixels } = engine.sdk!;
			const bits = new SharedArrayBuffer(4);
			new Uint8Array(bits)[0] = 0b10100000;
			display.poco.begin(1, 0, 4, 1);
			display.poco.fillRectangle(0xf801, 0, 0, 9, 9);
			display.poco.drawMonochrome(
				display.monochrome(8, 1, bits),
				0x07e2,
				undefined,
				1,
				0,
				0,
				0,
				8,
				1,
			);
			display.poco.end();
			const { width, height } = display.poco;
			return { width, height, row: Array.from(pixels().subarray(0, 6)) };
		},
	};
	engine.print(JSON.stringify(jobs[job](value)));
}
