import assert from "node:assert/strict";
import { test } from "node:test";
import { Mixer } from "../../host/headless/mixer";
import type { Board } from "../../src/engine/board";
import { FIRE, LEFT, RIGHT } from "../../src/engine/input/buttons";
import { Controls } from "../../src/engine/input/controls";
import { LongHold } from "../../src/engine/setup/long-hold";
import { Standby } from "../../src/engine/standby";
import { Rig } from "../logic/rig";

const MINUTE = 60_000;

function shelf(startMs = 0) {
	const mixer = new Mixer();
	const rig = new Rig({ audio: mixer, touch: true, startMs });
	const seen = { light: 6, rectangles: 0, loud: false };
	rig.machine.changeSettings({ brightness: 6, demoSound: true });
	rig.display.onRect = () => seen.rectangles++;
	const board = { ...rig.machine.host, setBrightness: (level: number) => (seen.light = level) };
	const standby = new Standby(board as unknown as Board, rig.machine);
	/** As the board's own loop does. One long gap stands for the frames of the minutes between. */
	const pass = (ms: number, frames = 1) => {
		rig.ms += ms;
		for (let i = 0; i < frames; i++) {
			standby.watch(Math.floor(rig.ms) | 0);
			if (!standby.off) rig.machine.frame();
			rig.ms += 1000 / 60;
			seen.loud = mixer.mix(400).some(Boolean);
		}
	};
	return { rig, seen, pass };
}

for (const startMs of [0, 2 ** 31 - MINUTE]) {
	test(`a board dims after three minutes and goes off after five (clock at ${startMs})`, () => {
		const { rig, seen, pass } = shelf(startMs);
		const lightAfter = (ms: number) => (pass(ms), seen.light);
		assert.deepEqual([179_000, 2000, 118_000, 2000].map(lightAfter), [6, 1, 1, 0]);
		assert.ok(rig.display.pixels.every((pixel) => pixel === 0));
	});
}

test("while it is off nothing is drawn or played, even from the demo", () => {
	const { rig, seen, pass } = shelf();
	rig.reach("demo");
	pass(0, 200);
	pass(5 * MINUTE, 120);
	seen.rectangles = 0;
	pass(0, 60);
	assert.deepEqual(seen, { light: 0, rectangles: 0, loud: false });
});

test("the press or the touch that wakes it does nothing else, however short", () => {
	const ways: ((controls: Controls) => void)[] = [
		(controls) => controls.set(FIRE, true),
		(controls) => (controls.set(FIRE, true), controls.set(FIRE, false)),
		(controls) => controls.touch(120, 170),
		(controls) => (controls.touch(120, 170), controls.lift()),
	];
	for (const wake of ways) {
		const { rig, seen, pass } = shelf();
		const title = rig.display.pixels.slice();
		pass(5 * MINUTE);
		wake(rig.controls);
		pass(0, 5);
		assert.deepEqual([seen.light, rig.cabinet.screen], [6, "title"]);
		assert.ok(rig.display.pixels.every((pixel, i) => pixel === title[i]));
		assert.equal(rig.wait(30).press(FIRE).cabinet.screen, "play");
	}
});

test("a game that is left is paused before the screen goes off", () => {
	const { rig, pass } = shelf();
	rig.press(FIRE);
	pass(0);
	pass(5 * MINUTE);
	rig.controls.set(FIRE, true);
	pass(0, 5);
	assert.equal(rig.cabinet.screen, "pause");
});

test("with SLEEP off it stays on", () => {
	const { rig, seen, pass } = shelf();
	rig.machine.changeSettings({ sleep: false });
	for (let i = 0; i < 4; i++) pass(4 * MINUTE);
	assert.equal(seen.light, 6);
});

test("one button or a finger, held for five seconds from rest, asks for the set-up once", () => {
	const asks = (
		begin: (controls: Controls) => void,
		atRest = true,
		midway?: (controls: Controls) => void,
	) => {
		const controls = new Controls({ width: 240, height: 240, touch: true });
		const hold = new LongHold(controls);
		begin(controls);
		const first = [hold.watch(0, atRest), hold.watch(4900, false)];
		midway?.(controls);
		return [...first, hold.watch(5000, false), hold.watch(20_000, false)].map(Number).join("");
	};
	const left = (controls: Controls) => controls.set(LEFT, true);
	assert.equal(asks(left), "0010");
	assert.equal(
		asks((controls) => controls.touch(5, 5)),
		"0010",
	);
	assert.equal(
		asks((controls) => (controls.foundDown(FIRE), left(controls))),
		"0010",
	);
	assert.equal(asks(left, false), "0000");
	assert.equal(
		asks(left, true, (controls) => controls.set(LEFT, false)),
		"0000",
	);
	assert.equal(
		asks(left, true, (controls) => controls.set(RIGHT, true)),
		"0000",
	);
	assert.equal(
		asks((controls) => controls.foundDown(LEFT)),
		"0000",
	);
});
