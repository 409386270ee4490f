import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { UserError } from "../../host/formats/user-error";
import { allBoards, findBoard } from "../../tools/boards/catalogue";
import { checkWiring } from "../../host/formats/boards/check";
import { boardDocs } from "../../tools/boards/docs";
import { wiresOf } from "../../host/formats/boards/wires";
import { folderWith } from "../folders";
import { EXAMPLE } from "./example";

const DEVKIT = "$(BOARDS)/devkit-st7789/manifest.json";

function withPins(name: string, pins: object) {
	const board = findBoard(name);
	return checkWiring({ ...board, config: { ...board.config, ...pins } });
}

function own(manifest: string | object) {
	return findBoard(folderWith({ "manifest.json": manifest }));
}

function pinsOf(board: ReturnType<typeof findBoard>) {
	return wiresOf(board)
		.map(({ signal, pin }) => `${signal.split(" ")[0]} ${pin}`)
		.join(", ");
}

test("every board passes the wiring check, and only the CYD's FIRE needs a resistor", () => {
	assert.equal(allBoards().length, 10);
	for (const board of allBoards()) {
		const { errors, warnings } = checkWiring(board);
		assert.deepEqual(
			[errors, warnings.length],
			[[], board.name.startsWith("cyd") ? 1 : 0],
			board.name,
		);
	}
});

test("the DevKit is wired like PixelRoot32's example", () => {
	const expected =
		"MOSI 23, SCK 18, DC 2, RST 4, BCLK 26, LRCK 25, DIN 22, LEFT 33, RIGHT 14, FIRE 13";
	assert.equal(pinsOf(findBoard("devkit-st7789")), expected);
});

test("a pin that cannot work is refused, with the cause", () => {
	const cases: [string, number[], RegExp][] = [
		["devkit-st7789", [20, 24, 28, 31, 40], /does not exist/],
		["devkit-st7789", [6, 11], /flash/],
		["devkit-st7789", [2, 4, 18, 23], /used by display/],
		["devkit-st7789", [22, 25, 26], /used by amplifier/],
		["devkit-st7789", [33], /used by LEFT/],
		["devkit-s3-st7789", [22, 25, 49], /does not exist/],
		["devkit-s3-st7789", [26, 32], /flash/],
		["devkit-s3-st7789", [33, 37], /PSRAM/],
		["m5stack-fire", [16, 17], /PSRAM/],
		["m5stack", [25, 26], /speaker/],
		["m5stack-core2", [21, 39], /touch panel/],
		["moddable-six", [14], /backlight/],
		["cyd", [21], /backlight/],
	];
	for (const [name, pins, cause] of cases) {
		for (const fire of pins)
			assert.match(withPins(name, { fire }).errors.join(), cause, `${name} ${fire}`);
	}
});

test("a pin that needs care gets a warning that says what to do", () => {
	const cases: [string, number[], RegExp][] = [
		["devkit-st7789", [34, 39], /no pull-up; fit a 10 kΩ/],
		["devkit-st7789", [0, 5, 12, 15], /strapping pin: .*; \w/],
		["devkit-st7789", [1, 3], /serial port.*; unplug/],
		["devkit-st7789", [16, 17], /WROVER.*; if/],
		["devkit-s3-st7789", [0, 3, 45, 46], /strapping pin: .*; \w/],
		["devkit-s3-st7789", [43, 44], /serial port/],
		["devkit-s3-st7789", [19, 20], /USB/],
		["devkit-st7789", [19, 21, 27, 32], /^$/],
		["devkit-s3-st7789", [1, 7, 38, 40, 47], /^$/],
	];
	for (const [name, pins, advice] of cases) {
		for (const left of pins) {
			const { errors, warnings } = withPins(name, { left });
			assert.deepEqual(errors, []);
			assert.match(warnings.join(), advice, `${name} ${left}`);
		}
	}
});

test("buttons can swap pins", () => {
	assert.deepEqual(withPins("m5stack", { left: 38, right: 39 }), { errors: [], warnings: [] });
});

test("the docs' own board changes what it names and keeps the rest, with a BOM and CRLF too", () => {
	for (const text of [EXAMPLE, `\uFEFF${EXAMPLE.replaceAll("\n", "\r\n")}`]) {
		const board = own(text);
		assert.equal(
			pinsOf(board),
			"MOSI 23, SCK 18, CS 5, DC 2, RST 4, BLK 21, LEFT 32, RIGHT 27, FIRE 13",
		);
		assert.deepEqual(checkWiring(board), { errors: [], warnings: [] });
	}
});

test("the display's and the amplifier's pins are checked too", () => {
	const errorsOf = (change: object) =>
		checkWiring(own({ include: DEVKIT, ...change })).errors.join();
	assert.match(errorsOf({ defines: { ili9341: { dc_pin: 34 } } }), /DC: GPIO 34 is an input only/);
	assert.match(
		errorsOf({ defines: { ili9341: { CS_PIN: 6 } } }),
		/CS: GPIO 6 belongs to the flash/,
	);
	assert.match(errorsOf({ defines: { i2c: { sda_pin: 13 } } }), /FIRE: GPIO 13 is already used/);
	assert.match(errorsOf({ config: { sound: "DAC", left: 26 } }), /LEFT: GPIO 26 is already used/);
	assert.match(errorsOf({ defines: { ili9341: { width: 135 } } }), /needs a display of 240×240/);
	assert.match(errorsOf({ config: { fire: null } }), /no pin for FIRE/);
	assert.match(
		errorsOf({ build: { ESP32_SUBCLASS: "esp32s3" } }),
		/23 does not exist on an ESP32-S3/,
	);
});

test("sound that the manifest names but does not set up is refused", () => {
	for (const [name, sound] of [
		["devkit-st7789", "DAC"],
		["devkit-st7789", "PDM"],
		["cyd", "I2S"],
	]) {
		const board = own({ include: `$(BOARDS)/${name}/manifest.json`, config: { sound } });
		assert.match(checkWiring(board).errors.join(), /defines\.audioOut\.i2s/, `${name} ${sound}`);
	}
});

test("a broken manifest gets one line with the file and the cause", () => {
	const cases: [string | object, RegExp][] = [
		['{\n"config": {\n"left": 32,\n}}', /broken JSON/],
		["[]", /expected object/],
		[{}, /names no display/],
		[{ include: "./gone.json" }, /gone\.json: no such file/],
		[{ include: "$(BOARDS)/cyd" }, /not a file/],
		[{ include: 7 }, /include: must be a path/],
		[{ include: DEVKIT, config: { left: "GPIO32" } }, /config\.left: must be a GPIO number/],
		[{ include: DEVKIT, config: { panel: { madctl: 72 } } }, /madctl: must be a byte/],
		[{ include: DEVKIT, config: { sound: "i2s" } }, /config\.sound.*"I2S"/],
		[{ include: DEVKIT, config: { FIRE: 32 } }, /config\.FIRE: write it as "fire"/],
		[" ".repeat(70_000), /64 KB/],
	];
	for (const [manifest, cause] of cases) {
		assert.throws(
			() => own(manifest),
			(error) =>
				error instanceof UserError &&
				cause.test(error.message) &&
				/^[^\n]*\.json|cyd/.test(error.message) &&
				!error.message.includes("\n"),
			String(cause),
		);
	}
});

test("manifests that include each other are read once", () => {
	const folder = folderWith({
		"manifest.json": { include: ["./more.json", DEVKIT] },
		"more.json": { include: "./manifest.json", config: { backlight: 19 } },
	});
	assert.equal(findBoard(join(folder, "manifest.json")).config.backlight, 19);
});

test("the docs' tables and diagram are current (npx tsx tools/boards/update-docs.ts)", () => {
	for (const [path, text] of boardDocs()) assert.equal(readFileSync(path, "utf8"), text);
});
