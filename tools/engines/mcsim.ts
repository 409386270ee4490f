import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { UserError } from "../../host/formats/user-error";
import type { Level } from "../../src/game/level";
import { withFile } from "../files/input";
import { runFolder } from "../sdk/cache";
import { compilerMissing, headersMissing } from "../sdk/programs";
import { appFolder, PLATFORM, requireSdk } from "../sdk/sdk";
import { buildLibrary } from "./simulator-build";
import type { Size } from "./sizes";

/** Builds the app, opens it in an mcsim of its own, and waits until that is closed. */
export async function playInMcsim(size: Size, level: Level | undefined): Promise<void> {
	const mcsim = findMcsim();
	// On Linux the SDK keeps its preferences in the current folder, given this empty root.
	const config = { file: { root: "" }, level };
	const manifest = { include: [join(appFolder(), "manifest.json")], config };
	const cwd = savesFolder();
	const folder = runFolder();
	try {
		// The name of the library's folder picks the skin.
		mkdirSync(join(folder, size));
		const library = join(folder, size, "mc.so");
		await buildLibrary("play", () => manifest, library);
		console.log("Arrow keys move, space fires and P pauses. Close the window to stop.");

		linkSoundSettings(folder);
		// With its own settings and no D-Bus, it leaves the user's other mcsims as they are.
		const env = { ...process.env, XDG_CONFIG_HOME: folder, DBUS_SESSION_BUS_ADDRESS: "disabled:" };
		const skins = join(appFolder(), "host", "simulator", "skins");
		const [program, ...args] = PLATFORM === "mac" ? ["open", "-n", "-W", "-a", mcsim] : [mcsim];
		const child = spawn(program, [...args, skins, library], {
			cwd,
			env,
			stdio: ["ignore", "inherit", "pipe"],
		});
		// Unless it fails, this is only noise from GTK and ALSA.
		let printed = "";
		child.stderr.on("data", (text) => (printed = text));
		for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => child.kill());
		const [status, signal] = await once(child, "close");
		if (status !== 0 && !child.killed && signal !== "SIGINT") {
			const lastLine = String(printed).trim().split("\n").at(-1);
			throw new UserError(signal ? `mcsim ended with ${signal}` : `mcsim failed: ${lastLine}`);
		}
	} finally {
		rmSync(folder, { recursive: true, force: true });
	}
}

function findMcsim(): string {
	const { tools } = requireSdk();
	if (PLATFORM === "win") {
		throw new UserError("`sim` runs on Linux and macOS; on Windows use `mcconfig -d -m -p sim`");
	}
	const mcsim = join(tools, PLATFORM === "mac" ? "mcsim.app" : "mcsim");
	if (!existsSync(mcsim)) throw new UserError(`${mcsim} is missing; build the SDK's tools again`);
	if (PLATFORM === "lin" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
		throw new UserError("mcsim needs a desktop, and $DISPLAY is not set; `replay` needs none");
	}
	const missing = compilerMissing() ?? headersMissing();
	if (missing) throw new UserError(missing);
	return mcsim;
}

function savesFolder(): string {
	const base = process.env.XDG_DATA_HOME || join(homedir(), ".local", "share");
	const folder = resolve(base, "xs-invaders");
	withFile("write", folder, () => mkdirSync(folder, { recursive: true }));
	return folder;
}

/** The sound systems keep the user's choice of card beside mcsim's settings. */
function linkSoundSettings(folder: string): void {
	const own = process.env.XDG_CONFIG_HOME || join(homedir(), ".config");
	for (const name of ["alsa", "pulse", "pipewire"]) {
		if (existsSync(join(own, name))) symlinkSync(resolve(own, name), join(folder, name));
	}
}
