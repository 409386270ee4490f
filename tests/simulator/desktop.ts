// A desktop of the test's own: an X server in memory, a keyboard, a pointer and a sound card.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, openSync, readFileSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { SAMPLE_RATE } from "../../src/engine/audio/audio-out";
import { engineMissing } from "../../tools/engines/run";
import { hasProgram } from "../../tools/sdk/programs";
import { PLATFORM } from "../../tools/sdk/sdk";
import { plainFolder } from "../folders";

export const [WIDTH, HEIGHT] = [800, 600];

export function desktopMissing() {
	if (PLATFORM !== "lin") return "mcsim is driven on Linux only";
	const missing = ["Xvfb", "xdotool"].find((name) => !hasProgram(name));
	return engineMissing("preloaded") ?? (missing && `this needs ${missing}`);
}

export async function until<T>(what: string, look: () => T | Promise<T>, seconds = 60) {
	for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(100)) {
		const found = await look();
		if (found) return found;
	}
	assert.fail(`gave up waiting for ${what}`);
}

export async function openDesktop(t: TestContext) {
	const folder = plainFolder();
	const screen = ["-screen", "0", `${WIDTH}x${HEIGHT}x24`, "-fbdir", folder, "-nocursor"];
	const server = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset", ...screen]);
	t.after(() => server.kill());
	const [number] = await once(server.stdout, "data");
	const env = {
		...process.env,
		DISPLAY: `:${String(number).trim()}`,
		GDK_BACKEND: "x11",
		GDK_SCALE: "1",
		XDG_DATA_HOME: folder,
		// No sound card, until `plugSoundCard` describes one here.
		ALSA_CONFIG_PATH: join(folder, "alsa.conf"),
	};
	writeFileSync(env.ALSA_CONFIG_PATH, "");
	return {
		env,
		async xdotool(...args: (string | number)[]) {
			return (await promisify(execFile)("xdotool", args.map(String), { env })).stdout;
		},
		/** In RGB565. The server keeps its picture in a file, as blue, green, red and a spare byte. */
		screenshot() {
			const bytes = readFileSync(join(folder, "Xvfb_screen0")).subarray(-WIDTH * HEIGHT * 4);
			const pixels = new Uint16Array(WIDTH * HEIGHT);
			for (let at = 0; at < bytes.length; at += 4) {
				pixels[at >> 2] =
					((bytes[at + 2] >> 3) << 11) | ((bytes[at + 1] >> 2) << 5) | (bytes[at] >> 3);
			}
			return pixels;
		},
	};
}

export type Desktop = Awaited<ReturnType<typeof openDesktop>>;

/** ALSA plays into a pipe. Nothing leaves the pipe but between `listen` and `stop`, and then at a card's pace. */
export function plugSoundCard(t: TestContext, { env }: Desktop) {
	const path = join(plainFolder(), "pipe");
	execFileSync("mkfifo", [path]);
	const card = `pcm.default { type file slave.pcm { type null } format raw file "${path}" }`;
	writeFileSync(env.ALSA_CONFIG_PATH, card);
	const pipe = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
	const samples: number[] = [];
	let timer: NodeJS.Timeout | undefined;
	t.after(() => {
		clearInterval(timer);
		closeSync(pipe);
	});
	return {
		samples,
		/** How many samples the pipe holds: 16 pages. */
		capacity: (16 * Number(execFileSync("getconf", ["PAGESIZE"]))) / 2,
		listen() {
			let last = Date.now();
			timer = setInterval(() => {
				const due = new Int16Array((Math.min(Date.now() - last, 1000) * SAMPLE_RATE) / 1000);
				last = Date.now();
				try {
					samples.push(...due.subarray(0, readSync(pipe, due) / 2));
				} catch (error) {
					if (error.code !== "EAGAIN") throw error;
				}
			}, 20);
		},
		stop: () => clearInterval(timer),
		unplug: () => writeFileSync(env.ALSA_CONFIG_PATH, ""),
	};
}
