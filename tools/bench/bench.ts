import ora from "ora";
import { modes } from "../../resources/modes/index";
import { engineMissing, linesOn, type EngineName } from "../engines/run";
import { fromRoot } from "../paths";
import { overBudget, ROWS, type Figures } from "./budget";
import { measureTraffic } from "./traffic";
import type { Workload } from "./workload";

/** Ten minutes of play. */
const FULL_FRAMES = 36_000;
const ONE_GAME = 1;

export interface BenchOptions {
	readonly quick?: boolean;
	readonly json?: boolean;
}

interface Stage {
	readonly engine: EngineName;
	readonly keys: readonly string[];
	measure(workload: Workload): Promise<Figures>;
}

const BYTECODES = fromRoot("tools", "bench", "bytecodes.ts");
const NATIVE = fromRoot("tools", "bench", "native.ts");

const STAGES: readonly Stage[] = [
	{
		engine: "xs",
		keys: ["bytecodesMean", "bytecodesWorst", "slotsAllocated"],
		measure: async (workload) => JSON.parse((await linesOn("xs", BYTECODES, workload))[0]),
	},
	{
		engine: "preloaded",
		keys: ["heapBytesAllocated", "collections", "ramBytes"],
		measure: async (workload) => JSON.parse((await linesOn("preloaded", NATIVE, workload))[0]),
	},
	{
		engine: "callgrind",
		keys: ["instructionsMean"],
		async measure({ mode }) {
			const [figures, total] = await linesOn("callgrind", NATIVE, { mode, frames: ONE_GAME });
			return { instructionsMean: Math.round(Number(total) / JSON.parse(figures).frames) };
		},
	},
];

function table(results: Record<string, Figures>, skipped: Record<string, string>): string {
	const line = (title: string, cells: string[]): string =>
		title.padEnd(26) + cells.map((cell) => cell.padStart(10)).join("");
	const rows = ROWS.map(({ key, title }) => {
		if (skipped[key]) return `${line(title, [])}not measured: ${skipped[key]}`;
		return line(
			title,
			Object.values(results).map((figures) => Number(figures[key]).toLocaleString("en")),
		);
	});
	return [line("Per frame of play", Object.keys(results)), ...rows].join("\n");
}

export async function bench({ quick, json }: BenchOptions): Promise<void> {
	const skipped: Record<string, string> = {};
	const stages = STAGES.filter(({ engine, keys }) => {
		const slow = quick && engine !== "xs" ? "left out by --quick" : undefined;
		const reason = engineMissing(engine) ?? slow;
		if (reason) for (const key of keys) skipped[key] = reason;
		return !reason;
	});

	const results: Record<string, Figures> = {};
	const progress = ora({ discardStdin: false });
	try {
		for (const { name: mode } of modes) {
			const workload = { mode, frames: quick ? ONE_GAME : FULL_FRAMES };
			progress.start(`${mode}: display traffic`);
			const blank = Object.fromEntries(ROWS.map(({ key }) => [key, null]));
			const figures: Figures = (results[mode] = { ...blank, ...measureTraffic(workload) });
			for (const { engine, keys, measure } of stages) {
				progress.start(`${mode}: on the ${engine} engine`);
				const measured = await measure(workload);
				for (const key of keys) figures[key] = measured[key];
			}
		}
	} finally {
		progress.stop();
	}

	const over = overBudget(results);
	console.log(json ? JSON.stringify({ modes: results, skipped, over }) : table(results, skipped));
	for (const line of over) console.error(`Over budget in ${line}`);
	if (over.length) process.exitCode = 1;
}
