/** One line of the benchmark's table. Its `key` is also its name in the JSON. */
export interface Row {
	readonly key: string;
	readonly title: string;
	/** The most that is allowed: `usual`, unless the mode has a figure of its own. */
	readonly limit?: Readonly<Record<string, number>>;
}

export const ROWS: readonly Row[] = [
	{ key: "frames", title: "Frames of play" },
	{
		key: "spiBytesMean",
		title: "SPI bytes, mean",
		limit: { usual: 1152, waves: 2304, glide: 7680, siege: 7680 },
	},
	{ key: "spiBytesBusiestWave", title: "  in the busiest wave" },
	{ key: "spiBytesWorst", title: "SPI bytes, worst", limit: { usual: 32_000 } },
	{ key: "rectanglesMean", title: "Rectangles, mean" },
	{
		key: "bytecodesMean",
		title: "XS bytecodes, mean",
		limit: { usual: 3500, glide: 6000, siege: 6000 },
	},
	{ key: "bytecodesBusiestWave", title: "  in the busiest wave" },
	{ key: "bytecodesWorst", title: "XS bytecodes, worst", limit: { usual: 25_000 } },
	{ key: "slotsAllocated", title: "Slots allocated", limit: { usual: 0 } },
	{ key: "heapBytesAllocated", title: "Heap bytes allocated", limit: { usual: 0 } },
	{ key: "collections", title: "Collections", limit: { usual: 0 } },
	{ key: "ramBytes", title: "RAM held, bytes", limit: { usual: 57_599 } },
	{
		key: "instructionsMean",
		title: "x86-64 instructions, mean",
	},
];

/** The rows that hold in any frame, whatever the screen, the controls or the level. */
export const WORST_ROWS: readonly Row[] = ROWS.filter(({ key }) =>
	["spiBytesWorst", "bytecodesWorst", "slotsAllocated"].includes(key),
);

/** Null where it was not measured. */
export type Figures = Record<string, number | null>;

/**
 * The figures that are over the budget, for reasons that docs/performance.md gives. Each is held
 * under a ceiling here, so that it cannot grow unnoticed.
 */
const CEILINGS: Readonly<Record<string, Readonly<Record<string, number>> | undefined>> = {
	classic: { bytecodesMean: 5200 },
	waves: { bytecodesMean: 5500 },
	glide: { bytecodesMean: 10_000, bytecodesWorst: 30_500 },
	arcade: { bytecodesMean: 6100, bytecodesWorst: 31_000 },
	siege: { bytecodesMean: 14_500, bytecodesWorst: 70_000, ramBytes: 68_000 },
	"320x240": { bytecodesWorst: 42_000 },
	"240x320": { bytecodesWorst: 41_000 },
	"135x240": { bytecodesWorst: 50_000 },
	"240x135": { bytecodesWorst: 51_000 },
	"128x160": { bytecodesWorst: 49_000 },
	demo: { bytecodesWorst: 36_000 },
	largestLevel: { bytecodesWorst: 67_000, spiBytesWorst: 35_000 },
};

export interface Verdict {
	/** Over the budget, and over any ceiling too. */
	readonly over: string[];
	/** Over the budget, but under their ceilings. */
	readonly known: string[];
}

export function judge(results: Readonly<Record<string, Figures>>): Verdict {
	const verdict: Verdict = { over: [], known: [] };
	for (const [name, figures] of Object.entries(results)) {
		for (const { key, title, limit } of ROWS) {
			const [value, most] = [figures[key] ?? 0, limit?.[name] ?? limit?.usual];
			if (most === undefined || value <= most) continue;
			const known = value <= (CEILINGS[name]?.[key] ?? most);
			verdict[known ? "known" : "over"].push(
				`${name}: ${title} is ${value}, and the budget is ${most}`,
			);
		}
	}
	return verdict;
}
