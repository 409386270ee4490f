import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
	closeSync,
	existsSync,
	openSync,
	readdirSync,
	readFileSync,
	symlinkSync,
	truncateSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import wavefile from "wavefile";
import { fromRoot } from "../../tools/paths";
import { folderWith, temporaryFolder } from "../folders";
import { run, XS_INVADERS } from "../browser/command";

const REPLAY = fromRoot("tests", "fixtures", "v1.replay");
const LEVEL = fromRoot("tests", "fixtures", "v1.level.json");

function replayIn(files: Record<string, string>) {
	const cwd = folderWith(files, temporaryFolder());
	const replay = (...args: string[]) =>
		run([...XS_INVADERS, "replay", ...args], { cwd, maxBuffer: 1 << 26 });
	return { cwd, replay };
}

const linesOf = (text: string) =>
	text
		.trimEnd()
		.split("\n")
		.map((line) => JSON.parse(line));

test("a replay of version 1 plays the game that it always has, with or without --repaint", () => {
	const { replay } = replayIn({});
	const [summary] = linesOf(replay(REPLAY).stdout);
	assert.deepEqual(summary, {
		ticks: 884,
		phase: "play",
		score: 130,
		lives: 3,
		wave: 1,
		state: "9da96ebb",
		screen: summary.screen,
	});
	assert.match(summary.screen, /^[\da-f]{8}$/);
	assert.deepEqual(linesOf(replay(REPLAY, "--repaint").stdout), [summary]);
});

test("--trace gives a line for each tick, --png the last picture and --wav the sound", () => {
	const { cwd, replay } = replayIn({ game: "1 R\n1 F\n58 -" });
	const lines = linesOf(replay("game", "--trace", "--png", "a.png", "--wav", "a.wav").stdout);
	assert.equal(lines.length, 61);
	assert.equal(
		Object.keys(lines[0]).join(" "),
		"tick phase score lives wave tempo cannon aliens shots bombs bunkers saucer sounds rects",
	);
	assert.deepEqual([lines[0].tick, lines[0].rects], [1, [[113, 226, 15, 10]]]);
	assert.deepEqual(lines[1].sounds, ["shoot"]);

	const { width, height, data } = PNG.sync.read(readFileSync(join(cwd, "a.png")));
	const [{ x, y }] = lines[59].shots;
	assert.deepEqual([width, height, data.readUInt32BE(4 * (240 * y + x))], [240, 240, 0xffffffff]);

	const wav = new wavefile.WaveFile(readFileSync(join(cwd, "a.wav")));
	const { sampleRate, numChannels, bitsPerSample } = wav.fmt as Record<string, number>;
	const samples = wav.getSamples();
	assert.deepEqual([numChannels, bitsPerSample, samples.length], [1, 16, sampleRate]);
	assert.ok(Math.max(...samples) > 1000);
});

test("--level plays that level first", () => {
	const { replay } = replayIn({ game: "mode glide\n1 -" });
	assert.equal(linesOf(replay("game", "--level", LEVEL, "--trace").stdout)[0].aliens.length, 6);
});

test("a mistake gets one line and status 2, and spoils no file", () => {
	const { cwd, replay } = replayIn({ game: "1 -", bad: "1 Q", "old.png": "mine", huge: "" });
	symlinkSync("game", join(cwd, "link"));
	truncateSync(join(cwd, "huge"), 8 * 1024 * 1024 + 1);
	for (const [args, cause] of [
		[["nowhere"], /cannot read nowhere: no such file/],
		[["bad", "--png", "old.png"], /bad, line 1/],
		[["huge"], /limit of 8 MB/],
		[["game", "--level", "huge"], /limit of 64 KB/],
		[["game", "--level", LEVEL], /mode glide/],
		[["link", "--png", "game"], /game is the same file as link/],
		[["game", "--png", "old.png", "--wav", "no/a.wav"], /cannot write no\/a.wav/],
		[["game", "--engine", "v8"], /node, xs, sim/],
		[["game", "--engine", "xs", "--trace"], /--trace works with --engine node only/],
	] as const) {
		const { status, stdout, stderr } = replay(...args);
		assert.deepEqual([status, stdout, stderr.split("\n").length], [2, "", 2], stderr);
		assert.match(stderr, cause);
	}
	assert.deepEqual(readdirSync(cwd).sort(), ["bad", "game", "huge", "link", "old.png"]);
	assert.equal(readFileSync(join(cwd, "old.png"), "utf8"), "mine");
});

test("a reader that leaves early ends the trace quietly", async () => {
	const { cwd } = replayIn({ game: "5000000 auto" });
	const child = spawn(XS_INVADERS[0], [XS_INVADERS[1], "replay", "game", "--trace"], { cwd });
	let errors = "";
	child.stderr.on("data", (text) => (errors += text));
	await once(child.stdout, "data");
	child.stdout.destroy();
	assert.deepEqual([await once(child, "close"), errors], [[0, null], ""]);
});

test("Ctrl-C leaves no half of a file", async () => {
	const { cwd } = replayIn({ game: "5000000 auto" });
	const child = spawn(XS_INVADERS[0], [XS_INVADERS[1], "replay", "game", "--wav", "a.wav"], {
		cwd,
	});
	while (readdirSync(cwd).length < 2 && child.exitCode === null) await sleep(20);
	child.kill("SIGINT");
	assert.deepEqual([await once(child, "close"), readdirSync(cwd)], [[null, "SIGINT"], ["game"]]);
});

test("a full disk under standard output gets one line", { skip: !existsSync("/dev/full") }, () => {
	const full = openSync("/dev/full", "w");
	const { status, stderr } = run([...XS_INVADERS, "replay", REPLAY], { stdio: [0, full, "pipe"] });
	closeSync(full);
	assert.deepEqual(
		[status, stderr],
		[2, "error: cannot write standard output: no space left on device\n"],
	);
});
