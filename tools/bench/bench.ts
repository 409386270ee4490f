import ora from "ora";
import { modesFor } from "../../resources/catalogue";
import { SQUARE } from "../../src/engine/field";
import { engineMissing, linesOn, type EngineName } from "../engines/run";
import { fromRoot } from "../paths";
import { judge, ROWS, WORST_ROWS, type Figures } from "./budget";
import { measureTraffic } from "./traffic";
import { trials, type Trial } from "./trials";
import type { Workload } from "./workload";

/** Ten minutes of play. */
const FULL_FRAMES = 36_000;
const ONE_GAME = 1;
/** Of each mode, in each of the trials. */
const TRIAL_FRAMES = { quick: 900, full: 6000 };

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
		keys: ["bytecodesMean", "bytecodesBusiestWave", "bytecodesWorst", "slotsAllocated"],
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

function line(title: string, cells: readonly string[], width: number): string {
	return title.padEnd(32) + cells.map((cell) => cell.padStart(width)).join("");
}

function cell(figure: number | null): string {
	return figure === null ? "not measured" : figure.toLocaleString("en");
}

function modesTable(results: Record<string, Figures>, skipped: Record<string, string>): string {
	const rows = ROWS.map(({ key, title }) => {
		if (skipped[key]) return `${line(title, [], 0)}not measured: ${skipped[key]}`;
		return line(
			title,
			Object.values(results).map((figures) => cell(figures[key])),
			10,
		);
	});
	return [line("Per frame of play", Object.keys(results), 10), ...rows].join("\n");
}

function trialsTable(tried: readonly Trial[], results: Record<string, Figures>): string {
	const rows = tried.map(({ key, title }) =>
		line(
			title,
			WORST_ROWS.map((row) => cell(results[key][row.key])),
			21,
		),
	);
	return [
		line(
			"In any frame",
			WORST_ROWS.map(({ title }) => title),
			21,
		),
		...rows,
	].join("\n");
}

async function measure(workload: Workload, stages: readonly Stage[]): Promise<Figures> {
	const blank = Object.fromEntries(ROWS.map(({ key }) => [key, null]));
	const figures: Figures = { ...blank, ...measureTraffic(workload) };
	for (const stage of stages) {
		const measured = await stage.measure(workload);
		for (const key of stage.keys) figures[key] = measured[key];
	}
	return figures;
}

async function worstOf({ workloads }: Trial, stages: readonly Stage[]): Promise<Figures> {
	const metered = stages.filter(({ engine }) => engine === "xs");
	const all: Figures[] = [];
	for (const workload of workloads) all.push(await measure(workload, metered));
	const worst = (key: string): number | null =>
		all[0][key] === null ? null : Math.max(...all.map((figures) => Number(figures[key])));
	return Object.fromEntries(WORST_ROWS.map(({ key }) => [key, worst(key)]));
}

export async function bench({ quick, json }: BenchOptions): Promise<void> {
	const skipped: Record<string, string> = {};
	const stages = STAGES.filter(({ engine, keys }) => {
		const slow = quick && engine !== "xs" ? "left out by --quick" : undefined;
		const reason = engineMissing(engine) ?? slow;
		if (reason) for (const key of keys) skipped[key] = reason;
		return !reason;
	});

	const modes: Record<string, Figures> = {};
	const worst: Record<string, Figures> = {};
	const tried = trials(quick ? TRIAL_FRAMES.quick : TRIAL_FRAMES.full);
	const progress = ora({ discardStdin: false });
	try {
		for (const { name: mode } of modesFor(SQUARE)) {
			progress.start(mode);
			modes[mode] = await measure({ mode, frames: quick ? ONE_GAME : FULL_FRAMES }, stages);
		}
		for (const trial of tried) {
			progress.start(trial.title);
			worst[trial.key] = await worstOf(trial, stages);
		}
	} finally {
		progress.stop();
	}

	const { over, known } = judge({ ...modes, ...worst });
	if (json) console.log(JSON.stringify({ modes, worst, skipped, over, known }));
	else console.log(`${modesTable(modes, skipped)}\n\n${trialsTable(tried, worst)}`);
	for (const line of known) console.error(`Known to be over budget in ${line}`);
	for (const line of over) console.error(`Over budget in ${line}`);
	if (over.length) process.exitCode = 1;
}
