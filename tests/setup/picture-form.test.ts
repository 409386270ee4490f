import assert from "node:assert/strict";
import { test } from "node:test";
import { FIRE, RIGHT } from "../../src/engine/input/buttons";
import { DEFAULT_SETTINGS } from "../../src/engine/settings";
import { Bench, times } from "./bench";

const CORRECTIONS = {
	INVERT: "invert",
	"RED/BLUE": "swapRedBlue",
	MIRROR: "mirror",
	"UPSIDE DOWN": "upsideDown",
	"QUARTER TURN": "quarterTurn",
};

for (const [label, key] of Object.entries(CORRECTIONS)) {
	test(`${label} reaches the panel at once, and storage only when it is kept`, () => {
		const changed = { ...DEFAULT_SETTINGS, [key]: true };
		const bench = new Bench().choose("DISPLAY", label).wait(5000);
		assert.deepEqual([bench.panel, bench.saved], [changed, DEFAULT_SETTINGS]);
		bench.choose("YES, KEEP IT").wait(15_000);
		assert.deepEqual([bench.panel, bench.saved], [changed, changed]);
		assert.equal(bench.row(label).value, "ON");
	});
}

for (const startMs of [0, 2 ** 31 - 5000, 2 ** 32 - 5000]) {
	test(`a correction that is not kept is undone after ten seconds (clock at ${startMs})`, () => {
		const bench = new Bench({ startMs }).choose("DISPLAY", "INVERT", "YES, KEEP IT", "MIRROR");
		assert.equal(bench.row("NO, UNDO IT").value, "10");
		// Presses do not put it off.
		bench.wait(5000).press(RIGHT).wait(4700);
		assert.deepEqual([bench.panel?.mirror, bench.row("NO, UNDO IT").value], [true, "1"]);
		bench.wait(200);
		assert.deepEqual(bench.panel, { ...DEFAULT_SETTINGS, invert: true });
		assert.deepEqual([bench.title, bench.wait(2000).saved.mirror], ["DISPLAY", false]);
	});
}

test("a correction is undone by a second FIRE, and when the set-up is cut short", () => {
	const bench = new Bench().choose("DISPLAY", "INVERT");
	assert.equal(bench.press(FIRE).panel?.invert, false);
	assert.equal(bench.press(FIRE).panel?.invert, true);
	bench.visit.leave();
	assert.equal(bench.panel?.invert, false);
});

test("a finger that bounces does not answer the question", () => {
	const bench = new Bench().tap("DISPLAY");
	bench.visit.tap(1, 0);
	bench.wait(50).visit.tap(1, 0);
	assert.equal(bench.wait(50).title, "BETTER?");
});

test("a shift is tried a step at a time, stops at its limit, and is saved only if kept", () => {
	const bench = new Bench().choose("DISPLAY", "SHIFT", "MOVE RIGHT", "STEP", "MOVE UP", "MOVE UP");
	assert.deepEqual(bench.panel, { ...DEFAULT_SETTINGS, shiftX: 1, shiftY: -20 });
	assert.deepEqual(bench.choose("UNDO IT").panel, DEFAULT_SETTINGS);
	bench.choose("SHIFT", "STEP", "MOVE DOWN").press(...times(10, FIRE));
	assert.equal(bench.wait(2000).saved.shiftY, 0);
	bench.choose("KEEP IT").wait(2000);
	assert.deepEqual(
		[bench.saved.shiftY, bench.panel?.shiftY, bench.row("SHIFT").value],
		[80, 80, "0,80"],
	);
});

test("a screen that would hold no field on its side is offered no quarter turn", () => {
	const offered = (size: [number, number]) =>
		new Bench({ size }).choose("DISPLAY").state.rows.some((row) => row.label === "QUARTER TURN");
	assert.deepEqual([offered([128, 160]), offered([135, 240])], [false, true]);
});
