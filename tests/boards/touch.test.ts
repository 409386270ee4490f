import assert from "node:assert/strict";
import { test } from "node:test";
import { FIRE, LEFT, RIGHT } from "../../src/engine/input/buttons";
import { DEFAULT_SETTINGS } from "../../src/engine/settings";
import { boot, hardwareOf } from "./device";
import { GT911 } from "./fake-touch";

function open(name: string, hardware = hardwareOf(name), settings = {}) {
	const device = boot(name, hardware, settings);
	const piu: string[] = [];
	const note = (event: string) => (id: number, x: number, y: number) =>
		piu.push(`${event} ${id} ${x},${y}`);
	device.globals.screen.context = {
		onTouchBegan: note("began"),
		onTouchMoved: note("moved"),
		onTouchEnded: note("ended"),
	};
	return {
		...device,
		piu,
		read: (cannonX?: number) =>
			cannonX === undefined
				? device.board.controls.readMenu(0)
				: device.board.controls.readPlay(0, cannonX),
	};
}

for (const name of ["m5stack-core2", "moddable-two", "moddable-six"]) {
	test(`${name}: touches go to Piu while it has the screen, and to the game otherwise`, () => {
		const { board, touch, piu, read } = open(name);
		board.lendScreen();
		touch([10, 200]);
		touch([230, 201]);
		touch(undefined);
		assert.deepEqual([piu, read()], [["began 0 10,200", "moved 0 230,201", "ended 0 230,201"], 0]);
		board.reclaimScreen();
		touch([10, 200]);
		assert.deepEqual([piu.length, read(), read()], [3, LEFT, LEFT]);
		touch(undefined);
		assert.equal(read(), 0);
	});
}

test("a finger that is down when the screen changes hands does nothing on the other side", () => {
	const { board, touch, piu, read } = open("moddable-two");
	touch([120, 100]);
	assert.equal(read(), FIRE);
	board.lendScreen();
	touch([121, 100]);
	touch(undefined);
	assert.deepEqual([piu, read()], [[], 0]);
	touch([120, 100]);
	board.reclaimScreen();
	touch([125, 100]);
	assert.equal(read(), 0);
	touch(undefined);
	assert.deepEqual([piu, read()], [["began 0 120,100", "ended 0 120,100"], 0]);
});

test("touch follows the picture when it is mirrored or turned", () => {
	const { board, touch, piu } = open("moddable-six");
	board.lendScreen();
	for (const change of [
		{ mirror: true },
		{ upsideDown: true },
		{ mirror: true, upsideDown: true },
	]) {
		board.adjustPanel!({ ...DEFAULT_SETTINGS, ...change });
		touch([10, 300]);
		touch(undefined);
	}
	assert.deepEqual(
		piu.filter((it) => it.startsWith("began")),
		["began 0 229,300", "began 0 229,19", "began 0 10,19"],
	);
});

test("touch on a rotated display lands where the SDK's own Piu screen would put it", () => {
	const expected = { 0: "10,30", 90: "30,229", 180: "229,289", 270: "289,10" };
	for (const [degrees, spot] of Object.entries(expected)) {
		const settings = { touch: "ft6206", driverRotation: Number(degrees) };
		const { board, touch, piu } = open("devkit-ili9341", undefined, settings);
		board.lendScreen();
		touch([10, 30]);
		assert.deepEqual(piu, [`began 0 ${spot}`]);
	}
});

test("the Core2's circles under the picture steer", () => {
	const { touch, read } = open("m5stack-core2");
	touch([300, 275]);
	assert.equal(read(120), RIGHT);
});

test("a GT911 is found at either of its addresses", () => {
	const hardware = Object.assign(hardwareOf("moddable-six"), { device: new GT911(0x14) });
	const { touch, read } = open("moddable-six", hardware);
	touch([230, 300]);
	assert.equal(read(), RIGHT);
});

test("a fault on the bus lifts the finger, and a panel that is missing is left out", () => {
	const { hardware, touch, read } = open("m5stack-core2");
	touch([10, 100]);
	assert.equal(read(), LEFT);
	hardware.busBroken = true;
	hardware.run(50);
	assert.equal(read(), 0);
	assert.equal(boot("m5stack-core2", hardwareOf("")).board.controls.hasTouch, false);
});

test("polling makes no new buffers", () => {
	for (const name of ["m5stack-core2", "moddable-six"]) {
		const { hardware, touch } = open(name);
		for (let x = 0; x < 100; x++) touch([x, 100]);
		assert.equal(hardware.busBuffers.size, 3);
	}
});
