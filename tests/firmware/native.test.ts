// Compiles our drivers for this computer, once as each chip, against strict fakes of ESP-IDF.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SAMPLE_RATE } from "../../src/engine/audio/audio-out";
import { fromRoot } from "../../tools/paths";
import { hasProgram } from "../../tools/sdk/programs";
import { folderWith } from "../folders";

const skip = !hasProgram("cc") && "no C compiler";
const OURS = fromRoot("host/esp32/native");
const FAKES = fromRoot("tests/firmware/native");
const DRIVERS = ["chip.c", "sound-output.c", "spi-panel.c", "spi-touch.c"];
const CHIPS = ["esp32", "esp32s3"] as const;
const [I2S, PDM, BUZZER, DAC, BOTH_DACS] = [0, 1, 2, 3, 4];

const BLOCK = 120;
/** Of 35 ms, a press may spend 16.7 waiting for a tick, and a sample 2.7 in the chip's FIFO. */
const LATEST_US = 15_600;

const programs = new Map<string, string>();

function compile(chip: string) {
	const texts = [...DRIVERS, "chip.h", "spi-panel.h"].map((it) =>
		readFileSync(join(OURS, it), "utf8"),
	);
	const headers = [...texts.join("").matchAll(/#include "(.*[/_].*\.h)"/g)].map(([, name]) => name);
	const folder = folderWith(
		Object.fromEntries(headers.map((name) => [name, '#include "idf.h"\n'])),
	);
	const fakes = readdirSync(FAKES).filter((name) => name.endsWith(".c"));
	const { status, stderr } = spawnSync("cc", [
		...["-std=gnu17", "-Wall", "-Werror", "-fsanitize=address,undefined", "-fno-sanitize-recover"],
		...[`-DIS_S3=${Number(chip === "esp32s3")}`, `-I${folder}`, `-I${FAKES}`, `-I${OURS}`],
		...DRIVERS.map((name) => join(OURS, name)),
		...fakes.map((name) => join(FAKES, name)),
		...["-o", join(folder, chip)],
	]);
	assert.equal(status, 0, String(stderr));
	return join(folder, chip);
}

/** Makes the calls, and gives what the fakes saw: `after("pin")` is the rest of each such line. */
function run(chip: string, calls: string[], env = {}) {
	if (!programs.has(chip)) programs.set(chip, compile(chip));
	const { status, stdout, stderr } = spawnSync(programs.get(chip)!, {
		input: calls.join("\n"),
		encoding: "utf8",
		maxBuffer: 1 << 26,
		env: { ASAN_OPTIONS: "detect_leaks=0", ...env },
	});
	const lines = stdout.trim().split("\n");
	assert.equal(status, 0, lines.at(-1) + stderr);
	const only = (...words: string[]) => lines.filter((it) => words.includes(it.split(" ")[0]));
	const after = (word: string) => only(word).map((line) => line.slice(word.length + 1));
	return { lines, only, after };
}

const word = (value: number) => (value & 0xffff).toString(16).padStart(4, "0");

/** What a panel must receive for main.c's rectangle. */
function rectangle(x: number, y: number, width: number, height: number) {
	const pixels = Array.from({ length: width * height }, (_, i) => word(0x0102 + 3 * i)).join("");
	const range = (first: number, count: number) => word(first) + word(first + count - 1);
	return `[2a]${range(x, width)}[2b]${range(y, height)}[2c]${pixels}`;
}

function wire({ only }: ReturnType<typeof run>) {
	const parts = only("command", "data", "touch").map((line) => line.split(" "));
	const marked = { command: "[$&]", data: "$&", touch: "(touch)" } as Record<string, string>;
	return parts.map(([kind, bytes]) => bytes.replace(/.+/, marked[kind])).join("");
}

/** Plays main.c's wave at each peak in turn, for so many blocks. */
function listen(chip: string, wiring: number[], ...parts: [blocks: number, peak: number][]) {
	const plays = parts.map((part) => `play ${part.join(" ")}`);
	const result = run(chip, [`sound ${wiring.join(" ")}`, ...plays]);
	const frames = result
		.after("heard")
		.flatMap((line) => line.split(" ").slice(1))
		.map((frame) => frame.split(",").map(Number));
	return { ...result, frames };
}

const wave = (peak: number) => [6, 3, -6, -3, 0, 2, -2, 0].map((it) => Math.trunc((peak * it) / 6));
const ones = (bits: number) => (bits & 0xffff).toString(2).replaceAll("0", "").length;

for (const chip of CHIPS) {
	test(
		`${chip}: a panel gets every rectangle whole, at its offset, high byte first`,
		{ skip },
		() => {
			// Around a polled transfer's limit and a buffer's, and a whole screen.
			const sizes = [
				[1, 1],
				[128, 1],
				[43, 3],
				[409, 5],
				[62, 33],
				[89, 23],
				[124, 33],
				[480, 320],
			];
			const result = run(chip, [
				"panel 23 -1 18 -1 2 80000000 3",
				"command 0x36 0x60 0 1",
				"origin 52 250",
				...sizes.map((size, i) => `rectangle ${i} 10 ${size.join(" ")} ${i % 2 ? 7 : 5000}`),
				"rectangle 5 5 0 9 1",
				"command 0x29",
			]);
			assert.deepEqual(result.after("pin"), ["2 low", "23 MOSI", "18 SCK"]);
			assert.deepEqual(result.after("device"), ["80000000 Hz, mode 3"]);
			const rectangles = sizes.map(([width, height], i) => rectangle(52 + i, 260, width, height));
			assert.ok(wire(result) === `[36]60${rectangles.join("")}[29]`);
		},
	);

	test(`${chip}: a touch panel is read between rectangles, on either bus`, { skip }, () => {
		const steps = [
			"rectangle 0 0 40 40 960",
			"exchange 0 0xb1",
			"rectangle 1 1 2 2 4",
			"command 0",
		];
		const shared = run(chip, ["panel 13 12 14 15 2 40000000 0", "touch 1 13 12 14 33", ...steps]);
		assert.equal(wire(shared), `${rectangle(0, 0, 40, 40)}(touch)${rectangle(1, 1, 2, 2)}[00]`);
		const own = run(chip, ["panel 13 -1 14 15 2 40000000 0", "touch 0 32 39 25 33", ...steps]);
		assert.deepEqual(own.after("pin").slice(-4), ["32 MOSI", "39 MISO", "25 SCK", "33 CS"]);
		assert.deepEqual([shared.after("answer"), own.after("answer")], [["4e"], ["4e"]]);
	});

	test(`${chip}: I2S and PDM carry every sample, in order, on both channels`, { skip }, () => {
		const outputs = [
			[[I2S, 22, 26, 25, -1], ["26 BCK", "25 WS", "22 DOUT"], "Philips"],
			[[PDM, 21, -1, -1, -1], ["21 DOUT"], "PDM"],
		] as const;
		for (const [wiring, pins, framing] of outputs) {
			const { frames, after } = listen(chip, [...wiring], [3, 32767]);
			assert.deepEqual([after("pin"), after("format")], [pins, [`${framing} ${SAMPLE_RATE} Hz`]]);
			const expected = frames.map((_, i) => Array(2).fill(wave(32767)[i % 8]));
			assert.deepEqual([frames.length, frames], [3 * BLOCK, expected]);
		}
	});

	test(
		`${chip}: an amplifier is on only while its output runs, and rests in silence`,
		{ skip },
		() => {
			const parts: [number, number][] = [
				[5, 0],
				[2, 900],
				[200, 0],
				[2, 900],
				[500, 0],
			];
			const events = (...wiring: number[]) =>
				listen(chip, wiring, ...parts).only("on", "off", "level");
			assert.deepEqual(events(PDM, 21, -1, -1, 4), ["on", "level 4 1", "level 4 0", "off"]);
			assert.deepEqual(events(I2S, 21, 5, 6, 4, 1), ["on", "level 4 0", "level 4 1", "off"]);
			assert.deepEqual(events(PDM, 21, -1, -1, -1), ["on"]);
			assert.equal(listen(chip, [I2S, 21, 5, 6, 4, 1]).after("pin")[0], "4 high");
		},
	);

	test(
		`${chip}: a buzzer gets pulses as wide as the wave is high, and none in silence`,
		{ skip },
		() => {
			const { frames, after } = listen(chip, [BUZZER, 2, -1, -1, -1], [2, 4096], [20, 0]);
			const widths = frames.map(([left, right]) => ones(left) + ones(right));
			assert.deepEqual(after("pin"), ["2 DOUT"]);
			assert.deepEqual(widths.slice(8, 15), [32, 24, 0, 8, 16, 21, 11]);
			assert.ok(widths.slice(-4 * BLOCK).every((width) => width === 0));
		},
	);

	const kinds = Object.entries(chip === "esp32" ? { I2S, PDM, BUZZER, DAC } : { I2S, PDM, BUZZER });
	test(
		`${chip}: a sound is heard within 35 ms of a press, and the mixer keeps time at rest`,
		{ skip },
		() => {
			for (const [name, kind] of kinds) {
				const wiring = kind === I2S ? [kind, 26, 5, 6, 4] : [kind, 26, -1, -1, 4];
				const { only } = listen(chip, wiring, [20, 0], [20, 900], [700, 0], [20, 900]);
				// At worst, it is asked for just after the block before it was mixed.
				const mixed = [0];
				for (const [event, us] of only("mixed", "heard").map((line) => line.split(" ", 2))) {
					if (event === "mixed") mixed.push(Number(us));
					else assert.ok(Number(us) - mixed.at(-2)! <= LATEST_US, `${name}: ${us}`);
				}
				assert.ok(Math.abs(mixed.at(-1)! - 759 * 5000) <= 35_000, `${name}: ${mixed.at(-1)}`);
			}
		},
	);
}

test(
	"the DAC takes one pin, uses its whole range, and sinks to nothing before it goes off",
	{ skip },
	() => {
		const pins = (...wiring: number[]) => listen("esp32", [...wiring, -1, -1, -1]).after("pin");
		assert.deepEqual([pins(DAC, 25), pins(DAC, 26)], [["25 DAC"], ["26 DAC"]]);
		assert.deepEqual(pins(BOTH_DACS, 25), ["25 DAC", "26 DAC"]);
		assert.deepEqual(listen("esp32s3", [DAC, 25, -1, -1, -1]).after("error"), ["0x106"]);

		const { frames, only } = listen("esp32", [DAC, 26, -1, -1, -1], [9, 0], [2, 16384], [700, 0]);
		const levels = frames.map(([level, again]) => (assert.equal(level, again), level));
		assert.deepEqual(levels.slice(8, 15), [254, 191, 0, 63, 127, 169, 85]);
		const fade = levels.slice(2 * BLOCK);
		assert.ok(fade.every((level, i) => [0, 1].includes((fade[i - 1] ?? 127) - level)));
		assert.deepEqual(
			[fade.at(-1), only("on", "off", "pulldown")],
			[0, ["pulldown 26", "on", "off", "pulldown 26"]],
		);

		// The quietest shot still moves it, and a quiet one does not lift it to half scale.
		const quiet = listen("esp32", [DAC, 26, -1, -1, -1], [1, 145]).frames.map(([level]) => level);
		assert.deepEqual([Math.min(...quiet), Math.max(...quiet)], [0, 2]);
		const loud = listen("esp32", [DAC, 26, -1, -1, -1], [1, 32767]).frames.map(([level]) => level);
		assert.deepEqual(loud.slice(8, 12), [254, 254, 0, 0], "too loud is clipped, not wrapped");
	},
);

test("a backlight starts dark whichever way it is driven, and reaches full", { skip }, () => {
	const shares = (open: string) => run("esp32", [open, "duty 256", "duty 1024"]).after("pwm");
	const at = (hz: number, highs: number[]) => highs.map((high) => `${hz} Hz, high for ${high}`);
	assert.deepEqual(shares("pwm 21 20000 0"), at(20000, [0, 0.25, 1]));
	assert.deepEqual(shares("pwm 18 256 1"), at(256, [1, 0.75, 0]));
});

test(
	"analog pins, I2C and partitions are opened once, however often they are read",
	{ skip },
	() => {
		const analog = run("esp32", ["analog 34", "analog 35", "analog 27", "analog 34", "analog 5"]);
		assert.deepEqual(
			[analog.after("answer"), analog.after("error")],
			[["6", "7", "1007", "6"], ["0x105"]],
		);

		const asks = Array(9).fill(["ask 0x34 3 2", "ask 0x14 3 2", "ask 0x5d 7 0"]).flat();
		const i2c = run("esp32", ["ask 0x34 3 2", "i2c 21 22", "i2c 21 22", ...asks]);
		assert.deepEqual(i2c.lines.slice(0, 3), ["error 0x103", "pin 21 SDA", "pin 22 SCL"]);
		const last = ["i2c 34 03", "answer 04", "error 0x108", "i2c 5d 07", "answer 00"];
		assert.deepEqual(i2c.lines.slice(-5), last);
		assert.deepEqual(run("esp32", ["board", "levels"]).after("answer"), ["record 4096", "none 0"]);
	},
);

test("NVS is erased only when ESP-IDF can read nothing in it", { skip }, () => {
	const erases = (error: number) => run("esp32", [], { NVS_ERROR: error }).only("nvs").length;
	assert.deepEqual([0, 0x101, 0x110d, 0x1110].map(erases), [0, 0, 1, 1]);
});
