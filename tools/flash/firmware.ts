// Builds the firmware, and then flashes it or merges it into one image.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../host/formats/user-error";
import { OutputFile } from "../files/output";
import { digest } from "../sdk/cache";
import { withLock } from "../sdk/lock";
import { hasProgram } from "../sdk/programs";
import { appFolder, buildFolder, requireSdk } from "../sdk/sdk";
import type { FoundBoard } from "../boards/catalogue";
import { copyManifest } from "../boards/manifest";
import { transpile } from "../sdk/transpile";

const IDF_GUIDE =
	"https://github.com/Moddable-OpenSource/moddable/blob/public/documentation/devices/esp32.md";
/** The folder that a user's board is copied to. mcconfig names the build after it. */
const OWN_BOARD = "own-board";

export interface Job {
	readonly board: FoundBoard;
	/** Settings for mcconfig's command line, such as "left=32". */
	readonly settings: readonly string[];
	readonly port?: string;
	readonly image?: string;
}

export interface Plan {
	readonly folder: string;
	readonly cwd: string;
	/** The ESP-IDF project that mcconfig makes. */
	readonly project: string;
	/** Where the merged image appears. */
	readonly merged: string;
	readonly generate: readonly string[];
	readonly compile: readonly string[];
	readonly link: readonly string[];
	readonly deliver: readonly string[];
}

/** The SDK's `build` target ignores a failure of ESP-IDF, so the plan runs `idf.py` itself. */
export function plan({ board, settings, port, image }: Job): Plan {
	const own = board.ownManifest;
	const folder = buildFolder(own ? `${OWN_BOARD}-${digest(own, board.chip)}` : board.name);
	const app = appFolder();
	const target = own ? [`esp32:./${OWN_BOARD}`, join(app, "manifest.json")] : [board.platform];
	const build = join(
		folder,
		"tmp",
		"esp32",
		own ? OWN_BOARD : board.name,
		"release",
		"xs-invaders",
	);
	const project = join(build, `xsProj-${board.chip}`);
	const merged = join(folder, "merged.bin");
	const idf = ["idf.py", "-C", project];
	return {
		folder,
		cwd: own ? folder : app,
		project,
		merged,
		generate: ["mcconfig", "-p", ...target, "-o", folder, ...settings],
		compile: ["make", "-f", join(build, "makefile"), "buildArchive"],
		link: [...idf, "build"],
		deliver: image
			? [...idf, "merge-bin", "-o", merged]
			: [...idf, ...(port ? ["-p", port] : []), "flash"],
	};
}

/** Gives the reason if a step failed. The tools' own output is on the terminal above it. */
export async function carryOut(job: Job, tools: NodeJS.ProcessEnv): Promise<string | undefined> {
	const { board, image } = job;
	const env = { ...tools, ESP32_SUBCLASS: board.chip, KCONFIG_REPORT_VERBOSITY: "quiet" };
	const { folder, cwd, project, merged, generate, compile, link, deliver } = plan(job);
	const run = async ([program, ...args]: readonly string[]): Promise<boolean> => {
		const [status] = await once(spawn(program, args, { cwd, env, stdio: "inherit" }), "close");
		return status === 0;
	};
	return withLock(folder, async () => {
		if (board.ownManifest) prepareOwnBoard(board.ownManifest, folder);
		rmSync(merged, { force: true });
		discardIfHalfConfigured(join(project, "build"));
		if (!(await run(generate))) return "the build failed; the cause is above";
		if (!existsSync(project)) return `the build failed: mcconfig made no ${board.chip} project`;
		await transpile(join(project, ".."));
		if (!(await run(compile))) return "the build failed; the cause is above";
		if (!(await run(link))) return "the build failed in ESP-IDF; the cause is above";
		const delivered = await run(deliver);
		if (!image) return delivered ? undefined : "flashing failed; see docs/troubleshooting.md";
		if (!delivered || !existsSync(merged)) return "the build failed: no image was written";
		const file = new OutputFile(image);
		file.write(readFileSync(merged));
		file.finish();
		return undefined;
	});
}

/** The SDK configures ESP-IDF only once. If that failed or was interrupted, so would every build. */
function discardIfHalfConfigured(build: string): void {
	const whole = ["CMakeCache.txt", "build.ninja"].every((name) => existsSync(join(build, name)));
	if (!whole) rmSync(build, { recursive: true, force: true });
}

export function prepareOwnBoard(manifest: string, folder: string): void {
	mkdirSync(join(folder, OWN_BOARD), { recursive: true });
	copyManifest(manifest, join(folder, OWN_BOARD));
}

/** Throws if the SDK or ESP-IDF is missing. */
export function toolsEnvironment(): NodeJS.ProcessEnv {
	if (process.platform === "win32") {
		throw new UserError("flash runs on Linux and macOS; use mcconfig, as docs/boards.md shows");
	}
	const { env } = requireSdk();
	const path = process.env.IDF_PATH;
	const needs = "this needs ESP-IDF v6.0, and";
	if (!path || !existsSync(join(path, "tools", "idf.py"))) {
		const where = path ? `$IDF_PATH (${path}) holds no copy` : "$IDF_PATH is not set";
		throw new UserError(`${needs} ${where}; install it: ${IDF_GUIDE}`);
	}
	if (!hasProgram("idf.py")) {
		throw new UserError(
			`${needs} this shell cannot find idf.py; first run: . "$IDF_PATH/export.sh"`,
		);
	}
	return env;
}
