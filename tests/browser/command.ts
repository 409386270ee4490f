// The command line, as a user runs it.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fromRoot } from "../../tools/paths";

export const XS_INVADERS = [process.execPath, fromRoot("tools", "xs-invaders.js")];

export function run([program, ...args]: string[], options = {}) {
	return spawnSync(program, args, { encoding: "utf8", ...options });
}

/** Starts a server, and gives its address once it has printed it. */
export async function serve([program, ...args]: string[], options = {}) {
	// In a group of its own, so that stopping `npm start` stops what npm started too.
	const child = spawn(program, args, { detached: true, ...options });
	let output = "";
	child.stderr.on("data", (text) => (output += text));
	const url = await new Promise<string>((resolve, reject) => {
		child.on("error", reject).on("close", () => reject(new Error(`the server ended: ${output}`)));
		child.stdout.on("data", (text) => {
			const address = /Play at (\S+)\n/.exec((output += text));
			if (address) resolve(address[1]);
		});
	});
	const stop = async () => {
		process.kill(-child.pid!);
		await once(child, "close");
	};
	return { url, stop };
}
