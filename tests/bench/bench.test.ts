import assert from "node:assert/strict";
import { test } from "node:test";
import { judge } from "../../tools/bench/budget";
import { measureTraffic } from "../../tools/bench/traffic";
import { engineMissing, linesOn } from "../../tools/engines/run";
import { fromRoot } from "../../tools/paths";

test("a figure over its mode's budget is reported, and one that was not measured is not", () => {
	const figures = { spiBytesMean: 1153, bytecodesMean: 3500, ramBytes: null };
	assert.deepEqual(judge({ classic: figures, waves: figures }).over, [
		"classic: SPI bytes, mean is 1153, and the budget is 1152",
	]);
});

test("a figure that is known to be over is still reported, and fails once it grows", () => {
	const verdict = (bytecodesMean: number) => judge({ classic: { bytecodesMean } });
	const line = (value: number) => `classic: XS bytecodes, mean is ${value}, and the budget is 3500`;
	assert.deepEqual(verdict(3501), { over: [], known: [line(3501)] });
	assert.deepEqual(verdict(7000), { over: [line(7000)], known: [] });
});

test("the benchmark repeats exactly", () => {
	const workload = { mode: "classic", frames: 1 };
	assert.deepEqual(measureTraffic(workload), measureTraffic(workload));
});

const skip = engineMissing("xs");

test("a shot's test and the edges cost the same with 55 aliens as with 5", { skip }, async () => {
	const costs = [];
	for (const alive of [55, 5]) {
		const entry = fromRoot("tests", "bench", "cost.entry.ts");
		costs.push(JSON.parse((await linesOn("xs", entry, alive))[0]));
	}
	assert.ok(costs[0].alive === 55 && costs[0].flying && costs[0].shot > 300);
	assert.deepEqual(costs[1], { ...costs[0], alive: 5 });
});
