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

export function overBudget(modes: Readonly<Record<string, Figures>>): string[] {
	return Object.entries(modes).flatMap(([mode, figures]) =>
		ROWS.flatMap(({ key, title, limit }) => {
			const [value, most] = [figures[key], limit?.[mode] ?? limit?.usual];
			if (most === undefined || (value ?? 0) <= most) return [];
			return [`${mode}: ${title} is ${value}, and the budget is ${most}`];
		}),
	);
}
