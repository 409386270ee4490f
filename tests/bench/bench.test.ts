import assert from "node:assert/strict";
import { test } from "node:test";
import { overBudget } from "../../tools/bench/budget";
import { measureTraffic } from "../../tools/bench/traffic";
import { engineMissing, linesOn } from "../../tools/engines/run";
import { fromRoot } from "../../tools/paths";

test("a figure over its mode's budget is reported, and one that was not measured is not", () => {
	const figures = { spiBytesMean: 1153, bytecodesMean: 2500, ramBytes: null };
	assert.deepEqual(overBudget({ classic: figures, waves: figures }), [
		"classic: SPI bytes, mean is 1153, and the budget is 1152",
	]);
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
