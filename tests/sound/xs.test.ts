import assert from "node:assert/strict";
import { test } from "node:test";
import { engineMissing, linesOn } from "../../tools/engines/run";
import { fromRoot } from "../../tools/paths";

async function ask(engine, entry: string, input: unknown = null) {
	const lines = await linesOn(engine, fromRoot("tests", "sound", entry), input);
	return JSON.parse(lines[0]);
}

const sim = { skip: engineMissing("sim") };

test("the stand-in mixer gives the SDK's samples and refusals for any calls", sim, async () => {
	const { audible, clipped, refusals } = await ask("sim", "mixer.entry.ts");
	assert.ok(audible > 50_000 && clipped > 100);
	assert.deepEqual(Object.keys(refusals).sort(), [
		"bad kind",
		"buffer too small",
		"invalid repeat",
		"invalid stream",
		"non-relocatable block required",
		"queue full",
	]);
});

test("the stand-in mixer gives the SDK's samples for a game", sim, async () => {
	const { audible, refusals } = await ask("sim", "mixer.entry.ts", "glide");
	assert.ok(audible > 200_000);
	assert.deepEqual(refusals, {});
});

test("sound keeps to its share of a frame and of RAM", { skip: engineMissing("xs") }, async (t) => {
	const { bytes, costs } = await ask("xs", "cost.entry.ts");
	t.diagnostic(JSON.stringify({ bytes, costs }));
	assert.ok(bytes > 4000 && bytes <= 10_240, `${bytes} bytes`);
	for (const { mode, mean, worst } of costs) {
		assert.ok(mean > 0 && mean <= 280, `${mode}: a mean of ${mean} bytecodes`);
		assert.ok(worst <= 3000, `${mode}: ${worst} bytecodes at worst`);
	}
});

test(
	"preloaded, as on a board, sound allocates nothing in play",
	{ skip: engineMissing("preloaded") },
	async (t) => {
		const { bytes, costs } = await ask("preloaded", "cost.entry.ts");
		t.diagnostic(`${bytes} bytes`);
		assert.deepEqual(
			costs.filter(({ allocated }) => allocated),
			[],
		);
	},
);
