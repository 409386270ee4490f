import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { fromRoot } from "../../tools/paths";
import { PLATFORM } from "../../tools/sdk/sdk";
import { folderWith } from "../folders";
import { EXAMPLE } from "./example";

/** Stand-ins for the SDK and ESP-IDF. They log their arguments, and fail at the step named by $FAIL. */
const tools = folderWith({
	[`sdk/build/bin/${PLATFORM}/release/mcconfig`]: `#!/bin/sh
		echo "mcconfig $*" >> "$HOME/log"
		[ "$FAIL" = compile ] && exit 2
		[ "$FAIL" = quietly ] && exit 0
		build="$7/tmp/esp32/devkit-st7789/release/xs-invaders/xsProj-esp32/build"
		[ -e "$build/sdkconfig.h" ] && exit 0
		echo "# Reconfiguring ESP-IDF..."
		mkdir -p "$build" && cd "$build" && touch sdkconfig.h
		[ "$FAIL" != configure ] && touch CMakeCache.txt build.ninja`,
	"idf/tools/idf.py": `#!/bin/sh
		[ "$1" = --version ] && exit 0
		[ -e "$2/build/CMakeCache.txt" ] || exit 2
		shift 2
		echo "idf.py $*" >> "$HOME/log"
		[ "$FAIL" = "$1" ] && exit 2
		[ "$1" != merge-bin ] || [ "$FAIL" = merge-quietly ] || echo image > "$3"`,
});
const SDK = { MODDABLE: join(tools, "sdk") };
const IDF = { ...SDK, IDF_PATH: join(tools, "idf") };
const READY = { ...IDF, PATH: [join(tools, "idf/tools"), "/usr/bin", "/bin"].join(delimiter) };

function run(args: string[], env = {}, home = folderWith()) {
	const { status, stdout, stderr } = spawnSync(
		process.execPath,
		[fromRoot("tools/xs-invaders.js"), ...args],
		{
			cwd: home,
			env: { HOME: home, PATH: "/usr/bin:/bin", ...env },
			encoding: "utf8",
		},
	);
	const log = existsSync(join(home, "log")) ? readFileSync(join(home, "log"), "utf8") : "";
	return { status, stdout, stderr, log };
}

function assertRefused(result: ReturnType<typeof run>, cause: RegExp) {
	assert.deepEqual([result.status, result.stdout, result.log], [2, "", ""]);
	assert.match(result.stderr, /^error: [^\n]+\n$/);
	assert.match(result.stderr, cause);
}

test("with no SDK, boards lists the names and platforms, and prints a board's wiring", () => {
	const boards = JSON.parse(run(["boards", "--json"]).stdout);
	assert.equal(boards.length, 10);
	assert.deepEqual(boards[0], { name: "cyd", platform: "esp32:./host/esp32/boards/cyd" });
	assert.match(run(["boards"]).stdout, /^moddable-six .* touch +PDM$/m);
	assert.match(run(["boards", "M5Stack_Fire"]).stdout, /FIRE +GPIO 37 \(button C\)/);
});

test("with no SDK, a dry run prints the steps and warns on standard error", () => {
	const options = ["--left", " gpio32", "--fire", "GPIO35", "--port", "/dev/my port", "--dry-run"];
	const { status, stdout, stderr } = run(["flash", "devkit-st7789", ...options]);
	assert.equal(status, 0);
	assert.match(stdout, /^mcconfig -m -p esp32:\S+devkit-st7789 .* left=32 fire=35$/m);
	assert.match(stdout, / -p '\/dev\/my port' flash\n$/);
	assert.match(stderr, /^warning: FIRE: GPIO 35 has no pull-up[^\n]*\n$/);
});

test("a user's folder works in place of a name", () => {
	const home = folderWith({ "My Board/manifest.json": EXAMPLE });
	assert.match(run(["boards", "My Board"], {}, home).stdout, /LEFT +GPIO 32/);
	assertRefused(run(["flash", "./My Board/", "--fire", "21"], READY, home), /used by backlight/);

	const manifest = { ...JSON.parse(EXAMPLE), modules: { touch: "./touch" } };
	writeFileSync(join(home, "My Board/manifest.json"), JSON.stringify(manifest));
	assertRefused(run(["flash", "My Board"], READY, home), /My Board\/touch; move it/);
});

test("a mistake is refused in one line before anything is built", () => {
	const cases: [string[], RegExp][] = [
		[["devkit"], /the boards are cyd, .*moddable-two/],
		[[], /name a board; the boards are cyd, /],
		[["devkit-st7789", "--left", "14"], /LEFT: GPIO 14 is already used by RIGHT/],
		[["devkit-st7789", "--left", "6"], /LEFT: GPIO 6 belongs to the flash/],
		[["devkit-st7789", "--right", "32; ls"], /--right takes a pin/],
		[["devkit-st7789", "--image", "nowhere/game.bin"], /cannot write nowhere\/game\.bin/],
		[["devkit-st7789", "--image", "."], /is a folder/],
		[["devkit-st7789", "--image", "game.bin", "--port", "COM3"], /cannot be used with/],
		[["cyd", "--port", join(tools, "gone")], /there is no port/],
	];
	for (const [args, cause] of cases) assertRefused(run(["flash", ...args], READY), cause);
});

test("a missing SDK or ESP-IDF gets one line that says what to do", () => {
	assertRefused(run(["flash", "cyd"]), /Moddable SDK.*https:/);
	assertRefused(run(["flash", "cyd"], SDK), /ESP-IDF v6\.0.*https:/);
	assertRefused(run(["flash", "cyd"], IDF), /export\.sh/);
});

test("flash builds, and then flashes through the port that was named", () => {
	const { status, stdout, log } = run(
		["flash", "devkit-st7789", "--port", "COM3", "--left", "32"],
		READY,
	);
	assert.equal(status, 0);
	assert.match(log, /^mcconfig .* left=32\nidf\.py build\nidf\.py -p COM3 flash\n$/);
	assert.match(stdout, /^Flashed devkit-st7789/m);
});

test("a build that failed while ESP-IDF was being configured does not spoil the next", () => {
	const home = folderWith();
	const outcomes = ["configure", "", ""].map((FAIL) => {
		const { status, stdout } = run(["flash", "devkit-st7789"], { ...READY, FAIL }, home);
		return [status, stdout.includes("Reconfiguring")];
	});
	assert.deepEqual(outcomes, [
		[1, true],
		[0, true],
		[0, false],
	]);
});

test("a failed build or flash is never a success, even after a good one", () => {
	const home = folderWith();
	const image = join(home, "my game.bin");
	const build = (FAIL = "") =>
		run(["flash", "devkit-st7789", "--image", "my game.bin"], { ...READY, FAIL }, home);
	const failures = [build("quietly")];
	assert.equal(build().status, 0);
	assert.equal(readFileSync(image, "utf8"), "image\n");

	writeFileSync(image, "older");
	failures.push(...["compile", "build", "merge-bin", "merge-quietly"].map(build));
	failures.push(run(["flash", "devkit-st7789"], { ...READY, FAIL: "flash" }, home));
	for (const { status, stdout, stderr } of failures) {
		assert.deepEqual([status, stdout], [1, ""]);
		assert.match(stderr, /^error: .*failed[^\n]*\n$/);
	}
	assert.equal(readFileSync(image, "utf8"), "older");
	assert.deepEqual(readdirSync(home).sort(), [".cache", "log", "my game.bin"]);
});
