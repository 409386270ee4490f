import assert from "node:assert/strict";
import { test } from "node:test";
import type { TouchMark } from "../../src/engine/board";
import { FIRE } from "../../src/engine/input/buttons";
import { Bench } from "./bench";

function resistive(options = {}) {
	const panel = {
		needed: true,
		fits: true,
		finger: undefined as { x: number; y: number } | undefined,
		saved: [] as TouchMark[][],
		raw: () => panel.finger,
		save: (marks: readonly TouchMark[]) => panel.fits && panel.saved.push([...marks]) > 0,
	};
	const bench = new Bench({
		touchCalibration: panel,
		size: [320, 240],
		entrance: "touch",
		...options,
	});
	const touchCross = (ms = 200) => {
		const { x, y } = bench.state.form.target!();
		panel.finger = { x: 3900 - 15 * y, y: 200 + 11 * x };
		bench.wait(ms);
		panel.finger = undefined;
		bench.wait(200);
	};
	return { panel, bench, touchCross };
}

test("three crosses give the panel its marks, and a brush does not count", () => {
	const { panel, bench, touchCross } = resistive();
	for (const ms of [200, 17, 200, 200]) touchCross(ms);
	const places = [
		[64, 48],
		[256, 96],
		[128, 192],
	];
	const marks = places.map(([x, y]) => ({ x, y, rawX: 3900 - 15 * y, rawY: 200 + 11 * x }));
	assert.deepEqual(panel.saved, [marks]);
	assert.ok(bench.wait(1000).visit.finished);
});

test("marks that the panel refuses are asked for again, and FIRE or a minute skips them", () => {
	const { panel, bench, touchCross } = resistive();
	panel.fits = false;
	for (let i = 0; i < 3; i++) touchCross();
	assert.match(bench.state.hint, /Start again[^]*1 of 3/);
	assert.ok(bench.press(FIRE).wait(1000).visit.finished);
	assert.ok(resistive().bench.wait(60_000).visit.finished);
});

test("the finger that chose TOUCH is not taken for the first mark", () => {
	const { panel, bench } = resistive({ entrance: "menu" });
	panel.finger = { x: 1, y: 1 };
	bench.tap("TOUCH").wait(500);
	panel.finger = undefined;
	assert.match(bench.wait(500).state.hint, /1 of 3/);
});
