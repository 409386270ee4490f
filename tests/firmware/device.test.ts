import assert from "node:assert/strict";
import { test } from "node:test";
import { QUEUE_LENGTH, SAMPLE_RATE, STREAMS } from "../../src/engine/audio/audio-out";
import { FIRE, LEFT, PAUSE, RIGHT } from "../../src/engine/input/buttons";
import { allBoards } from "../../tools/boards/catalogue";
import { boot, calibrate, defines, described, hardwareOf, resistiveSpot } from "./device";
import { PowerChip } from "./fake-chips";

type Device = ReturnType<typeof boot>;

/** Holds down whatever this board has for a job, with a bounce if that is a button. */
function hold(device: Device, role: "left" | "right" | "fire", ms: number) {
	const { board, hardware, record, touch } = device;
	const pin = record.buttons.find((it) => it.role === role && !it.optional)?.pin;
	const key = record.keys?.keys.find((it) => it.role === role);
	if (pin !== undefined) {
		for (const level of [0, 1, 0]) hardware.drive(pin, level);
		hardware.run(ms);
		hardware.drive(pin, 1);
	} else if (key) {
		const { select, sense } = record.keys!;
		const line = () =>
			select.reduce((sum, pin, bit) => sum + (+hardware.outputs.get(pin)! << bit), 0);
		hardware.levels.set(sense[key.sense], () => (line() === key.line ? 0 : undefined));
		hardware.run(ms);
		hardware.levels.delete(sense[key.sense]);
	} else if (record.analog) {
		hardware.voltages.set(record.analog[0].pin, () => (role === "left" ? 4095 : 1900));
		hardware.run(ms);
		hardware.voltages.clear();
	} else {
		const { width } = board.display.poco;
		const x = { left: 5, fire: width / 2, right: width - 5 }[role];
		touch(board.touchCalibration ? resistiveSpot(device, x, 165) : [x, 165], ms);
	}
	touch(undefined);
}

for (const { name } of allBoards()) {
	test(`${name}: from its record, its controls start a game and steer, and its speaker plays`, () => {
		const device = boot(name, { fromRecord: true });
		const { board, hardware, record, controller } = device;
		if (board.touchCalibration) assert.ok(calibrate(device));
		const cabinet = device.startCabinet();
		assert.equal(board.name, name);
		hardware.run(50);
		hold(device, board.controls.scheme === "two-buttons" ? "right" : "fire", 80);
		assert.equal(cabinet.screen, "play");
		assert.ok(controller.awake && controller.on && !controller.glass.includes(-1));

		const game = cabinet.game!;
		while (game.phase !== "play") hardware.run(100);
		const start = game.cannon.muzzleX;
		hold(device, "right", 300);
		assert.ok(game.cannon.muzzleX > start + 8);
		hold(device, "left", 600);
		assert.ok(game.cannon.muzzleX < start - 8);
		const samples = hardware.speaker?.mix(SAMPLE_RATE / 4);
		assert.equal(
			samples?.some((sample) => sample > 500),
			record.sound ? true : undefined,
		);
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
	const { controls } = boot("m5stack", { hardware }).board;
	assert.deepEqual([controls.stuck, controls.readMenu(0)], [FIRE, 0]);
});

test("each button is named as its owner sees it, with a hint where it has no pull-up", () => {
	const names = (...args: Parameters<typeof boot>) =>
		boot(...args).board.buttons.map((it) => it.pin + (it.needsPullUp ? "!" : ""));
	assert.deepEqual(names("m5stack-fire"), ["button A", "button B", "button C"]);
	assert.deepEqual(names("cyd"), ["GPIO 22", "GPIO 27", "GPIO 35!"]);
	assert.deepEqual(names("moddable-two"), []);
	assert.deepEqual(names("odroid-go").slice(-4, -2), ["GPIO 34", "GPIO 34"]);
	const s3 = described("devkit-s3-st7789", { fire: 40 });
	assert.deepEqual(names(s3), ["GPIO 4", "GPIO 5", "GPIO 40"]);
});

test("a button that goes high is pulled down, and its quick tap is not lost either", () => {
	const { board, hardware } = boot(described("devkit-st7789", { activeHigh: true }));
	const read = () => (hardware.run(20), board.controls.readMenu(hardware.ms));
	assert.deepEqual([board.controls.stuck, read()], [0, 0]);
	hardware.drive(33, 1);
	assert.equal(read(), LEFT);
	hardware.drive(33, 0);
	hardware.drive(13, 1);
	hardware.ms += 40;
	hardware.drive(13, 0);
	assert.equal(read(), FIRE);
});

test("an open GPIO 35 is never listened to, however high hum lifts it", () => {
	const hardware = hardwareOf("cyd");
	const hum = () =>
		Math.max(0, Math.min(4095, 2000 + 9000 * Math.sin(hardware.ms * 0.1 * Math.PI)));
	hardware.voltages.set(35, hum);
	const { board } = boot("cyd", { hardware });
	hardware.run(60_000);
	assert.deepEqual([[...hardware.monitors.keys()], board.controls.scheme], [[22, 27], "touch"]);
	assert.equal(hardware.flashWrites, 0);
});

test("a Cheap Yellow Display with buttons fitted plays by them, FIRE at power-up included", () => {
	const start = (level: number, flash?: Map<string, unknown>) => {
		const hardware = hardwareOf("cyd", flash);
		hardware.drive(35, level);
		return boot("cyd", { hardware });
	};
	const { board, hardware } = start(1);
	assert.deepEqual([board.controls.scheme, board.touchCalibration!.needed], ["buttons", false]);
	hardware.drive(35, 0);
	hardware.run(1);
	assert.equal(board.controls.readMenu(hardware.ms), FIRE);
	assert.equal(start(0, hardware.flash).board.controls.stuck, FIRE);

	// Twice grounded, it has more likely been unplugged. If not, it works once it is let go.
	const again = start(0, hardware.flash);
	assert.equal(again.board.controls.stuck, 0);
	again.hardware.drive(35, 1);
	again.hardware.run(600);
	again.hardware.drive(35, 0);
	again.hardware.run(1);
	assert.equal(again.board.controls.readMenu(again.hardware.ms), FIRE);
});

test("a stick learns its rest, and a key is told from the others on its pin", () => {
	const stick = described("devkit-st7789", { left: null, right: null, stick: { x: 34 } });
	const hardware = hardwareOf(stick);
	const { controls } = (hardware.voltages.set(34, () => 2700), boot(stick, { hardware }).board);
	const at = (reading: number) => {
		hardware.voltages.set(34, () => reading);
		hardware.run(200);
		return controls.down;
	};
	assert.deepEqual([at(2700), at(2900), at(4000), at(2700), at(300)], [0, 0, RIGHT, 0, LEFT]);

	// From M5Cardputer's map: at address 7 the first sense pin is Esc, and at 3 it is the key for 1.
	const cardputer = boot("cardputer");
	const { outputs, levels } = cardputer.hardware;
	const down = (address: string) => {
		levels.set(13, () => Number([11, 9, 8].map((pin) => outputs.get(pin)).join("") !== address));
		cardputer.hardware.run(20);
		return cardputer.board.controls.down;
	};
	assert.deepEqual([down("111"), down("011")], [PAUSE, 0]);
});

test("the pins that hold the power on, or keep an SD card off the bus, are driven first", () => {
	for (const [name, pin] of Object.entries({ "m5stickc-plus2": 4, m5stack: 4, "odroid-go": 22 })) {
		assert.deepEqual([...boot(name).hardware.outputs][0], [pin, 1], name);
	}
});

test("a Core2 starts with either power chip, and its main rail never falters", () => {
	// Each rail as its data sheet codes it: whether it is on, and its millivolts.
	const rails = {
		AXP192: (r: number[]) => ({
			main: r[0x12] & 1 && 700 + 25 * r[0x26],
			panel: r[0x12] & 4 && 1800 + 100 * (r[0x28] >> 4),
			light: r[0x12] & 2 && 700 + 25 * r[0x27],
			motor: r[0x12] & 8,
			reset: !(r[0x96] & 2),
			amplifier: !!(r[0x12] & 0x40 && r[0x94] & 4 && !(r[0x93] & 7)),
		}),
		AXP2101: (r: number[]) => ({
			main: r[0x80] & 1 && 1500 + 100 * r[0x82],
			panel: r[0x90] & 8 && 500 + 100 * r[0x95],
			light: r[0x90] & 0x10 && 500 + 100 * r[0x96],
			motor: r[0x90] & 0x80,
			reset: !(r[0x90] & 2),
			amplifier: !!(r[0x90] & 0x20 && r[0x90] & 4 && r[0x94] === 28),
		}),
	};
	for (const name of ["AXP192", "AXP2101"] as const) {
		const chip = new PowerChip(name);
		const hardware = Object.assign(hardwareOf("m5stack-core2"), { i2c: [chip] });
		const { board } = boot("m5stack-core2", { hardware });
		const now = () => rails[name](chip.registers);
		assert.equal(now().light, 0);
		hardware.run(10);
		const { main, light, ...rest } = now();
		assert.deepEqual(rest, { panel: 3300, motor: 0, reset: false, amplifier: true });
		assert.ok(light > 3200 && light <= 3300);
		board.setBrightness!(1);
		assert.ok(now().light >= 2600 && now().light < 2700);
		board.setBrightness!(0);
		assert.equal(now().light, 0);
		const history = chip.history.map(rails[name]);
		assert.ok(history.some((it) => it.reset));
		assert.ok(history.every((it) => it.main >= 3300 && it.main <= main && main <= 3350));
	}
});

test("a power chip that is not the one expected is not written to", () => {
	const chip = new PowerChip("AXP2101");
	const hardware = Object.assign(hardwareOf("m5stickc-plus"), { i2c: [chip] });
	boot("m5stickc-plus", { hardware });
	assert.deepEqual(chip.history, []);
	assert.match(hardware.serial[1], /no power chip/);
});

test("pins from mcconfig's command line work, GPIO 0 included", () => {
	const { board, hardware } = boot(described("cyd", { right: "0" }));
	hardware.drive(0, 0);
	hardware.run(1);
	assert.equal(board.controls.readMenu(hardware.ms), RIGHT);
});

test("audio that fails to open leaves a silent game", () => {
	const hardware = Object.assign(hardwareOf("devkit-st7789"), { audioBroken: true });
	const { board, startCabinet } = boot("devkit-st7789", { hardware });
	const cabinet = startCabinet();
	hardware.drive(13, 0);
	hardware.run(3000);
	assert.deepEqual([board.audio, cabinet.screen], [undefined, "play"]);
});

test("the manifest gives the mixer what the sound needs", () => {
	const { streams, queueLength } = defines.audioOut;
	assert.deepEqual([streams, queueLength], [STREAMS, QUEUE_LENGTH]);
});

test("a Cheap Yellow Display's sound leaves GPIO 25 to its touch panel", () => {
	const { outputs } = boot("cyd").hardware;
	assert.deepEqual([outputs.get(25), outputs.get(26)], ["touch", "DAC"]);
	assert.equal(boot("m5stack").hardware.outputs.get(25), "DAC");
});

test("the screen is dark until there is a picture, and its brightness then rises with each level", () => {
	for (const [name, pin, dark] of [
		["cyd", 21, 0],
		["moddable-two", 18, 1024],
	] as const) {
		const { board, hardware, controller } = boot(name);
		const light = () => Math.abs(hardware.duties.get(pin)! - dark);
		board.setBrightness!(10);
		assert.deepEqual([light(), controller.on], [0, false]);
		hardware.run(10);
		assert.deepEqual([light(), controller.on], [1024, true]);
		const lights = Array.from({ length: 11 }, (_, level) => (board.setBrightness!(level), light()));
		assert.deepEqual([lights[0], lights[1] > 20], [0, true]);
		assert.ok(lights.every((value, i) => value > (lights[i - 1] ?? -1)));
	}
	assert.equal(boot("devkit-st7789").board.setBrightness, undefined);
});

test("an uncaught error is shown once after the restart, then the title, and the saves are intact", () => {
	const first = boot("devkit-st7789");
	const { flash } = first.hardware;
	const before = first.startCabinet();
	before.machine.changeSettings({ volume: 3 });
	before.machine.saves.flush();
	const saved = new Map(flash);
	first.crash("unhandled exception", new TypeError("no alien"));
	assert.equal(first.hardware.serial.at(-1), "TypeError: no alien");

	const second = boot("devkit-st7789", { hardware: hardwareOf("devkit-st7789", flash) });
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
		const { crash, hardware } = boot("cyd", { hardware: hardwareOf("cyd", flash) });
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
	assert.equal(
		boot("cyd", { hardware: hardwareOf("cyd", hardware.flash) }).board.lastFault,
		"memory full",
	);
});

test("a board whose storage has failed still starts", () => {
	const hardware = Object.assign(hardwareOf("devkit-st7789"), { flashBroken: true });
	const { board } = boot("devkit-st7789", { hardware });
	assert.equal(board.lastFault, undefined);
	assert.throws(() => board.storage.write("save-a", "text"), /nvs/);
});
