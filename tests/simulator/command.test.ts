// What `sim` says when it cannot start. None of this needs the SDK.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test, type TestContext } from "node:test";
import { fromRoot } from "../../tools/paths";
import { PLATFORM } from "../../tools/sdk/sdk";
import { plainFolder } from "../folders";

function refusal(t: TestContext, args: string[], env: object = {}) {
	const home = plainFolder();
	writeFileSync(join(home, "bad.json"), '{ "name": "x",');
	const { status, stdout, stderr } = spawnSync(
		process.execPath,
		[fromRoot("tools", "xs-invaders.js"), ...args],
		{ cwd: home, env: { PATH: process.env.PATH, HOME: home, ...env }, encoding: "utf8" },
	);
	assert.deepEqual([status, stdout], [2, ""], stderr);
	assert.match(stderr, /^error: .*\n$/);
	return stderr;
}

/** Only what the command looks for before it builds. */
function emptySdk(t: TestContext, name: string, programs: string[]) {
	const root = join(plainFolder(), name);
	const tools = join(root, "build", "bin", PLATFORM, "release");
	mkdirSync(tools, { recursive: true });
	for (const program of programs) writeFileSync(join(tools, program), "");
	return { MODDABLE: root };
}

test("with no SDK, one line says what to install, with a link", (t) => {
	assert.match(refusal(t, ["sim"]), /needs the Moddable SDK.*\$MODDABLE is not set.*https:/);
	const unbuilt = emptySdk(t, "sdk", []);
	assert.match(refusal(t, ["sim"], unbuilt), /sdk\) holds no built copy.*https:/);
});

test("a bad level, size, board or game is named before the SDK is looked for", (t) => {
	assert.match(refusal(t, ["sim", "--level", "bad.json"]), /bad.json, line 1.*broken JSON/);
	assert.match(refusal(t, ["sim", "--level", "none.json"]), /cannot read none.json/);
	assert.match(refusal(t, ["sim", "--size", "1x1"]), /240x240, 320x240, 240x320/);
	assert.match(refusal(t, ["sim", "--board", "none"]), /no board .* named "none"/);
	assert.match(refusal(t, ["sim", "--board", "cyd", "--size", "240x240"]), /cannot be used with/);
	assert.match(refusal(t, ["sim", "--game", "mine"]), /there is no mine.game.ts/);
});

const skip = PLATFORM !== "lin" && "these are Linux's messages";

test("an SDK that cannot be used, or no desktop, is named", { skip }, (t) => {
	const both = ["mcconfig", "mcsim"];
	assert.match(refusal(t, ["sim"], emptySdk(t, "my sdk", both)), /path without spaces/);
	assert.match(refusal(t, ["sim"], emptySdk(t, "sdk", ["mcconfig"])), /mcsim is missing/);
	assert.match(refusal(t, ["sim"], emptySdk(t, "sdk", both)), /\$DISPLAY is not set/);
	const noHeaders = { ...emptySdk(t, "sdk", both), DISPLAY: ":none", PKG_CONFIG_LIBDIR: "/none" };
	assert.match(refusal(t, ["sim"], noHeaders), /install (libasound2-dev|build-essential)/);
});
