import assert from "node:assert/strict";
import { test } from "node:test";
import { DEFAULT_SETTINGS } from "../../src/engine/settings";
import { allBoards } from "../../tools/boards/catalogue";
import { boot, hardwareOf } from "./device";

for (const { name, about } of allBoards()) {
	test(`${name}: every correction does just what it says, and the picture fills the glass`, () => {
		const { board, controller, globals } = boot(name);
		const { width, height } = globals.screen;
		assert.ok(about.display!.endsWith(`${width}×${height}`));
		const draw = (pixelAt: (x: number, y: number) => number) => {
			controller.glass.fill(-1);
			const pixels = Array.from({ length: width * height }, (_, i) =>
				pixelAt(i % width, Math.floor(i / width)),
			);
			globals.screen.draw(0, 0, width, height, pixels);
			return controller.glass.slice();
		};
		const { inverted, madctl } = controller;

		for (const [mirror, upsideDown] of [
			[0, 0],
			[1, 0],
			[0, 1],
			[1, 1],
		].map((it) => it.map(Boolean))) {
			board.adjustPanel!(DEFAULT_SETTINGS);
			const expected = draw(
				(x, y) =>
					(upsideDown ? height - 1 - y : y) * width + (mirror !== upsideDown ? width - 1 - x : x),
			);
			board.adjustPanel!({ invert: mirror, swapRedBlue: upsideDown, mirror, upsideDown });
			const glass = draw((x, y) => y * width + x);
			assert.ok(
				glass.every((pixel, i) => pixel >= 0 && pixel === expected[i]),
				`${mirror}, ${upsideDown}`,
			);
			assert.equal(controller.inverted, inverted !== mirror);
			assert.equal((controller.madctl ^ madctl) & 0x1f, upsideDown ? 0x08 : 0);
		}
	});
}

test("each panel starts with the orientation, colour order and inversion that it needs", () => {
	const start = (name: string) => boot(name).controller.commands.slice(-2).flat();
	assert.deepEqual(start("devkit-st7789"), [0x36, 0x00, 0x21]);
	assert.deepEqual(start("devkit-ili9341"), [0x36, 0x28, 0x20]);
	assert.deepEqual(start("cyd"), [0x36, 0x28, 0x20]);
	assert.deepEqual(start("cyd-2usb"), [0x36, 0x60, 0x20]);
	assert.deepEqual(start("m5stack-fire"), [0x36, 0x08, 0x20]);
});

test("upside down, a 240×240 ST7789 is drawn from row 80", () => {
	const { board, controller } = boot("devkit-st7789");
	board.adjustPanel!({ ...DEFAULT_SETTINGS, upsideDown: true });
	board.display.poco.begin(0, 0, 240, 240);
	board.display.poco.end();
	const bytes = [0x36, 0xc0, 0x21, 0x2a, 0, 0, 0, 239, 0x2b, 0, 80, 1, 63, 0x2c];
	assert.deepEqual(controller.commands.slice(-5).flat(), bytes);
});

test("an M5Stack with an IPS panel is inverted, and the correction undoes that", () => {
	const hardware = hardwareOf("m5stack");
	hardware.drive(33, 1);
	const { board, controller } = boot("m5stack", hardware);
	assert.equal(controller.inverted, true);
	board.adjustPanel!({ ...DEFAULT_SETTINGS, invert: true });
	assert.equal(controller.inverted, false);
});

test("the Six does not wait for a refresh before each rectangle", () => {
	assert.equal(boot("moddable-six").globals.screen.syncFrames, false);
});
