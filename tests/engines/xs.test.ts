import assert from "node:assert/strict";
import { test } from "node:test";
import { engineMissing } from "../../tools/engines/run";
import { ask, testEngine, testFailingRun } from "./contract";
import { testLogic } from "./logic";

const skip = engineMissing("xs");

testLogic("xs");
testFailingRun("xs");
testEngine("xs");

test("the meter counts every turn of a loop the same", { skip }, async () => {
	const [none, one, thousand] = await ask("xs", "loop", [0, 1, 1000]);
	assert.ok(one - none > 10 && one - none < 30);
	assert.equal(thousand - none, 1000 * (one - none));
});

test("an input may be as large as the largest replay", { skip }, async () => {
	assert.equal(await ask("xs", "sum", Array(4_000_000).fill(1)), 4_000_000);
});
