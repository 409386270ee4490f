import assert from "node:assert/strict";
import { test } from "node:test";
import { MIXER_BYTES, QUEUE_LENGTH, SAMPLE_RATE, STREAMS } from "../../src/engine/audio/audio-out";
import { FIRE, LEFT, RIGHT } from "../../src/engine/input/buttons";
import { allBoards } from "../../tools/boards/catalogue";
import { boot, defines, hardwareOf } from "./device";

for (const { name, config } of allBoards()) {
	test(`${name}: its controls start a game, steer and fire, and its speaker plays`, () => {
		const { board, hardware, startCabinet, touch } = boot(name);
		const cabinet = startCabinet();
		const hold = (pin: number, x: number, ms: number) => {
			if (config.touch) touch([(board.display.poco.width - 240) / 2 + x, 150], ms);
			else for (const level of [0, 1, 0]) hardware.drive(pin, level);
			if (!config.touch) hardware.run(ms);
			if (!config.touch) hardware.drive(pin, 1);
			touch(undefined);
		};
		assert.equal(board.name, name);
		hold(config.fire!, 120, 60);
		assert.equal(cabinet.screen, "play");
		const game = cabinet.game!;
		while (game.phase !== "play") hardware.run(100);
		const start = game.cannon.muzzleX;
		hold(config.right!, 239, 300);
		assert.ok(game.cannon.muzzleX > start + 15);
		hold(config.left!, 0, 600);
		assert.ok(game.cannon.muzzleX < start - 15);
		const samples = hardware.speaker?.mix(SAMPLE_RATE / 4);
		assert.equal(
			samples?.some((sample) => sample > 1000),
			config.sound ? true : undefined,
		);
		assert.equal(board.audio !== undefined, !!config.sound);
	});
}

test("a tap that comes and goes during a slow frame is not lost, and a glitch is not a tap", () => {
	const { board, hardware } = boot("devkit-st7789");
	const read = () => (hardware.run(1), board.controls.readMenu(hardware.ms));
	hardware.drive(13, 0);
	hardware.ms += 40;
	hardware.drive(13, 1);
	assert.equal(read(), FIRE);
	hardware.ms += 40;
	assert.equal(read(), 0);
	hardware.drive(13, 1); // Over before the interrupt could read the pin.
	assert.equal(read(), 0);
});

test("the bounce of a release that a slow frame holds up is not a press", () => {
	const { board, hardware } = boot("devkit-st7789");
	const read = (ms: number) => (hardware.run(ms), board.controls.readMenu(hardware.ms));
	hardware.drive(33, 0);
	assert.equal(read(60), LEFT);
	hardware.drive(33, 1);
	assert.equal(read(1), 0);
	hardware.drive(33, 0);
	hardware.drive(33, 1);
	hardware.ms += 35;
	assert.deepEqual([read(1), read(17), read(17)], [0, 0, 0]);
});

test("however slow the frames, each bouncing press gives one press", () => {
	const { board, hardware } = boot("devkit-st7789");
	let seed = 11;
	const random = (below: number) =>
		((seed = (Math.imul(seed, 1103515245) + 12345) | 0) >>> 16) % below;
	const PRESSES = 10_000;
	const edges: number[] = [];
	for (let ms = hardware.ms + 20, change = 0; change < 2 * PRESSES; change++) {
		const bounces = Array.from({ length: 2 * random(4) }, () => ms + random(11));
		edges.push(ms, ...bounces.sort((a, b) => a - b));
		ms += change % 2 ? 320 + random(100) : 30 + random(100);
	}

	let [next, busyUntil, nextFrame, last, presses] = [0, 0, 0, 0, 0];
	while (hardware.ms < edges.at(-1)! + 200) {
		while (edges[next] === hardware.ms) hardware.drive(13, next++ % 2);
		if (hardware.ms < busyUntil) {
			hardware.ms++;
			continue;
		}
		hardware.run(1);
		if (hardware.ms < nextFrame) continue;
		const mask = board.controls.readMenu(hardware.ms);
		if (mask & ~last) presses++;
		last = mask;
		nextFrame = hardware.ms + 17;
		busyUntil = hardware.ms + (random(4) ? 3 : random(60));
	}
	assert.equal(presses, PRESSES);
});

test("a button that is down at power-up is reported as stuck", () => {
	const hardware = hardwareOf("m5stack");
	hardware.drive(37, 0);
	const { controls } = boot("m5stack", hardware).board;
	assert.deepEqual([controls.stuck, controls.readMenu(0)], [FIRE, 0]);
});

test("each button is named as its owner sees it, with a hint where it has no pull-up", () => {
	const names = (...args: Parameters<typeof boot>) =>
		boot(...args).board.buttons.map((it) => it.pin + (it.needsPullUp ? "!" : ""));
	assert.deepEqual(names("m5stack-fire"), ["button A", "button B", "button C"]);
	assert.deepEqual(names("cyd"), ["GPIO 22", "GPIO 27", "GPIO 35!"]);
	assert.deepEqual(names("moddable-two"), []);
	const s3 = hardwareOf("");
	s3.drive(40, 1);
	assert.deepEqual(names("devkit-s3-st7789", s3, { fire: 40 }), ["GPIO 4", "GPIO 5", "GPIO 40"]);
});

test("pins from mcconfig's command line work, GPIO 0 included", () => {
	const { board, hardware } = boot("cyd", undefined, { right: "0" });
	hardware.drive(0, 0);
	hardware.run(1);
	assert.equal(board.controls.readMenu(hardware.ms), RIGHT);
});

test("audio that fails to open leaves a silent game", () => {
	const hardware = Object.assign(hardwareOf("devkit-st7789"), { audioBroken: true });
	const { board, startCabinet } = boot("devkit-st7789", hardware);
	const cabinet = startCabinet();
	hardware.drive(13, 0);
	hardware.run(3000);
	assert.deepEqual([board.audio, cabinet.screen], [undefined, "play"]);
});

test("the manifest gives the mixer what the sound needs, and three buffers last under 50 ms", () => {
	const { audioOut } = defines;
	assert.deepEqual(audioOut, {
		streams: STREAMS,
		queueLength: QUEUE_LENGTH,
		mixerBytes: MIXER_BYTES,
	});
	assert.ok((3 * (audioOut.mixerBytes / 2)) / SAMPLE_RATE < 0.05);
});

test("brightness rises with each level, from dim but lit to full", () => {
	const levels = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
	const cyd = boot("cyd");
	assert.equal(cyd.hardware.duties.get(21), 1023);
	const duties = levels.map(
		(level) => (cyd.board.setBrightness!(level), cyd.hardware.duties.get(21)!),
	);
	const two = boot("moddable-two");
	levels.forEach((level) => two.board.setBrightness!(level));
	for (const [values, full] of [
		[duties, 1023],
		[two.percents, 100],
	] as const) {
		assert.ok(values.every((value, i) => value > (values[i - 1] ?? full / 50)));
		assert.equal(values[9], full);
	}
	assert.equal(boot("devkit-st7789").board.setBrightness, undefined);
});

test("an uncaught error is shown once after the restart, then the title, and the saves are intact", () => {
	const first = boot("devkit-st7789");
	const { flash } = first.hardware;
	const before = first.startCabinet();
	before.changeSettings({ volume: 3 });
	before.flush();
	const saved = new Map(flash);
	first.crash("unhandled exception", new TypeError("no alien"));

	const second = boot("devkit-st7789", hardwareOf("", flash));
	const cabinet = second.startCabinet();
	assert.deepEqual([second.board.lastFault, cabinet.screen], ["TypeError: no alien", "notice"]);
	second.hardware.run(3000);
	second.hardware.drive(13, 0);
	second.hardware.run(100);
	assert.deepEqual([cabinet.screen, cabinet.machine.settings.volume], ["title", 3]);
	assert.deepEqual(flash, saved);
});

test("a fault at every start is written to flash only once, however long its text", () => {
	const flash = new Map<string, unknown>();
	const writes = [1, 2, 3].map(() => {
		const { crash, hardware } = boot("cyd", hardwareOf("cyd", flash));
		crash("unhandled exception", "x".repeat(5000));
		return hardware.flashWrites;
	});
	assert.deepEqual(writes, [1, 0, 0]);
});

test("a full memory is recorded without the object that XS makes to call a string's method", (t) => {
	const { crash, hardware } = boot("cyd");
	for (const method of ["slice", "substring", "concat", "trim", "padEnd", "toString"] as const) {
		t.mock.method(String.prototype, method, () => assert.fail("memory full"));
	}
	crash("memory full");
	t.mock.restoreAll();
	assert.equal(boot("cyd", hardwareOf("cyd", hardware.flash)).board.lastFault, "memory full");
});

test("a board whose storage has failed still starts", () => {
	const hardware = Object.assign(hardwareOf("devkit-st7789"), { flashBroken: true });
	const { board } = boot("devkit-st7789", hardware);
	assert.equal(board.lastFault, undefined);
	assert.throws(() => board.storage.write("save-a", "text"), /nvs/);
});
