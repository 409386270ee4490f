import assert from "node:assert/strict";
import { test } from "node:test";
import { boot, hardwareOf } from "./device";
import { PowerChip } from "./fake-chips";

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
