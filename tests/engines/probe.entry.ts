import type { Engine } from "../../tools/engines/run";

const table = Object.freeze([1, 2, 3, 4]);

/** Does one of the jobs that the tests of the engines ask for, and prints the answer as JSON. */
export default function run(engine: Engine, { job, value }: { job: string; value: never }) {
	const jobs: Record<string, (value: never) => unknown> = {
		echo: (value) => value,
		codePoint: (text: string) => text.codePointAt(0),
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
			engine.heldBytes();
			let slots = -engine.slots();
			let chunkBytes = -engine.chunkBytes();
			let collections = -engine.collections();
			for (let i = 0; i < count; i++) void [i];
			slots += engine.slots();
			chunkBytes += engine.chunkBytes();
			collections += engine.collections();
			return { slots, chunkBytes, collections };
		},
		hold(count: number) {
			const before = engine.heldBytes();
			Object.assign(engine, { kept: [new SharedArrayBuffer(count), new Array(count).fill(0)] });
			return engine.heldBytes() - before;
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
