// Generates each board's build with mcconfig, and compiles and links its modules with xsc and xsl.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { allBoards, findBoard, type FoundBoard } from "../../tools/boards/catalogue";
import { prepareOwnBoard } from "../../tools/flash/build";
import { OWN_BOARD, plan } from "../../tools/flash/plan";
import { appFolder, findSdk } from "../../tools/sdk/sdk";
import { transpile } from "../../tools/sdk/transpile";
import { folderWith } from "../folders";
import { EXAMPLE } from "./example";

const sdk = findSdk();
const skip = !sdk && "no Moddable SDK";
process.env.XDG_CACHE_HOME = folderWith();

function run([program, ...args]: readonly string[], cwd: string) {
	const { status, stdout, stderr } = spawnSync(program, args, {
		cwd,
		env: sdk!.env,
		encoding: "utf8",
	});
	assert.equal(status, 0, stdout + stderr);
	return stdout + stderr;
}

/** Runs the mcconfig that `flash` would, but without make. */
function generate(board: FoundBoard, settings: string[] = []) {
	const own = board.ownManifest && { name: OWN_BOARD, platform: `esp32:./${OWN_BOARD}` };
	const { folder, cwd, generate, project } = plan({ ...board, ...own, settings });
	if (board.ownManifest) prepareOwnBoard(board.ownManifest, folder);
	run(generate, cwd);
	assert.ok(existsSync(project), project);
	return read(join(project, ".."));
}

function read(build: string) {
	const text = (name: string) => readFileSync(join(build, name), "utf8");
	return { build, text, ...JSON.parse(text("manifest_flat.json")) };
}

let firstBuild: string | undefined;

async function link(build: string) {
	// Compiling the game is the slow part, and gives the same for every board.
	const options = { recursive: true, filter: (path: string) => !path.endsWith("tsconfig.json") };
	for (const folder of ["tsc", "modules/src", "modules/resources"]) {
		if (firstBuild) cpSync(join(firstBuild, folder), join(build, folder), options);
	}
	await transpile(build);
	const withoutIdf = ["IDF_PATH=.", "IDF_VERSION=none", "SDKCONFIG_H="];
	const output = run(["make", "-j2", ...withoutIdf, join(build, "mc.xs.c")], build);
	firstBuild ??= build;
	// The linker warns of what it cannot keep in flash. The SDK's own targets have some of that.
	assert.doesNotMatch(output, /### error|### warning: (?!globalThis\.Host|embedded:)/);
	return readFileSync(join(build, "mc.xs.c"), "utf8");
}

for (const board of allBoards()) {
	test(
		`${board.name} is generated and linked, and agrees with the SDK's manifests`,
		{ skip },
		async () => {
			const { build, text, config, creation, defines } = generate(board);
			assert.match(await link(build), /host\/esp32\/panel/);
			// Some of the SDK's targets bring Wi-Fi and sockets, which the game has no use for.
			assert.doesNotMatch(text("mc.xs.c"), /xs_(wifi|net|sntp|socket|tcp|udp)/);
			assert.equal(board.config.chip ?? "esp32", board.chip);

			// Our colours are little-endian numbers, and the heaps must not grow.
			assert.deepEqual([config.format, config.touchCount], ["RGB565LE", 0]);
			assert.deepEqual([creation.chunk.incremental, creation.heap.incremental], [0, 0]);
			const { streams, volume_divider = 1, i2s } = defines.audioOut;
			assert.deepEqual([streams, volume_divider], [4, 1]);
			if (config.sound) assert.equal(config.sound, i2s.DAC ? "DAC" : i2s.PDM ? "PDM" : "I2S");

			// The SDK's modules call these parts of ESP-IDF without naming them, and then link only by luck.
			for (const part of ["esp_adc", "esp_driver_i2s"]) {
				assert.ok(text("xs_idf_deps.txt").includes(part), part);
			}

			// With PSRAM and the SDK's release settings, a revision 3 ESP32 can fail an assertion at boot.
			if (board.chip === "esp32") {
				assert.doesNotMatch(text("xsProj-esp32/sdkconfig.mc"), /SPIRAM=y|FLASHSIZE_16MB=y/);
				assert.match(text("xsProj-esp32/partitions.csv"), /^factory,.*0x3F0000/im);
			}

			// mcconfig joins the lines of a list with nothing between them, and C would make one word of two.
			assert.doesNotMatch(text("mc.defines.h"), /\w\\\n\w/);
			// The last value that the SDK's start-up commands give the register, where the manifest has it.
			const madctl = [...text("mc.defines.h").matchAll(/^0x36, 1, (\w+)/gm)].at(-1)?.[1];
			if (madctl) assert.equal(Number(config.panel.madctl), Number(madctl));
			// With no CS, an ST7789 needs the clock to idle high and data to be read as it rises.
			if (ili9341 && !ili9341.cs_pin) assert.equal(ili9341.spi_mode, 3);
		},
	);
}

test("a user's board builds from a folder with capitals, a space and a BOM", { skip }, async () => {
	const home = folderWith({
		"My Board/manifest.json": '\uFEFF{ "include": "../Shared Parts/base.json" }',
		"Shared Parts/base.json": EXAMPLE,
	});
	const { build, text, defines } = generate(findBoard(join(home, "My Board")), ["fire=19"]);
	assert.deepEqual([defines.ili9341.cs_pin, defines.ili9341.dc_pin], [5, 2]);
	assert.match(text("mc.config.js"), /"left": 32,[^]*"fire": "19"/);
	await link(build);
});

test("plain mcconfig builds the DevKit, and takes the SDK's names for its boards", { skip }, () => {
	const cases = {
		esp32: "devkit-st7789",
		"esp32/m5stack_fire": "m5stack-fire",
		"esp32/moddable_six": "moddable-six",
	};
	for (const [platform, name] of Object.entries(cases)) {
		const out = folderWith();
		run(["mcconfig", "-p", platform, "-o", out], appFolder());
		const { config, defines, text } = read(join(out, "tmp", platform, "release", "xs-invaders"));
		const ours = generate(findBoard(name));
		assert.deepEqual([config, defines], [ours.config, ours.defines]);
		const settings = `xsProj-${findBoard(name).chip}/sdkconfig.mc`;
		assert.equal(text(settings), ours.text(settings));
	}
});
