// SOAK_MINUTES=1440 makes these a whole day of game time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Mixer } from "../../host/headless/mixer";
import { SAMPLES_PER_TICK } from "../../src/engine/audio/timeline";
import { engineMissing, linesOn } from "../../tools/engines/run";
import { fromRoot } from "../../tools/paths";
import { soak } from "./soak";

const minutes = Number(process.env.SOAK_MINUTES ?? 30);
const SCREENS = "demo initials pause play result scores title";
/** Titles differ by mode, and tables by their scores. */
const ALLOWANCE_BYTES = 3000;

test(`${minutes} minutes through the whole cabinet, with no error and no stuck screen`, () => {
	const audio = new Mixer();
	const visits = soak(minutes, { audio, mix: () => audio.mix(SAMPLES_PER_TICK) }, () => {});
	assert.equal(Object.keys(visits).sort().join(" "), SCREENS);
});

for (const engine of ["xs", "preloaded"] as const) {
	test(`and on ${engine}, with no growth in memory`, { skip: engineMissing(engine) }, async (t) => {
		const entry = fromRoot("tests", "soak", "soak.entry.ts");
		const lines = await linesOn(engine, entry, minutes);
		const visits = lines.pop()!;
		assert.equal(Object.keys(JSON.parse(visits)).sort().join(" "), SCREENS);
		const held = lines.map(Number);
		// Unless it is preloaded, a class with private methods holds on to its latest instance.
		const later = held.slice(held.length >> 1);
		const growth = (engine === "xs" ? Math.min(...later) : Math.max(...later)) - held[0];
		t.diagnostic(`${growth} bytes more than after the first turn; screens seen: ${visits}`);
		assert.ok(growth < ALLOWANCE_BYTES, `it grew by ${growth} bytes`);
	});
}
