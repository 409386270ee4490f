// The two ways to a board. With ESP-IDF at hand we use its esptool, which takes any port that it
// always has, such as rfc2217://. Without it, we use esptool-js, as the page does.
import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Progress } from "../../host/installer/install";
import type { Piece } from "../../host/installer/pieces";
import { writeOutput } from "../files/output";
import { cacheFolder, runFolder } from "../sdk/cache";
import { CAN_REDRAW, startStep, Steps } from "./steps";
import type { Toolchain } from "./toolchain";

/** The command, but for its addresses and files. ESPPORT and ESPBAUD are those of `idf.py flash`. */
export function esptoolCommand(chip: string, port: string | undefined): string[] {
	const chosen = port ?? process.env.ESPPORT;
	const options = [
		...(chosen ? ["--port", chosen] : []),
		"--baud",
		process.env.ESPBAUD || "460800",
	];
	return ["python", "-m", "esptool", "--chip", chip, ...options, "write-flash"];
}

export async function writeWithEsptool(
	command: readonly string[],
	pieces: readonly Piece[],
	{ env }: Toolchain,
): Promise<void> {
	const folder = runFolder();
	try {
		const files = pieces.flatMap(({ address, bytes }) => {
			const at = `0x${address.toString(16)}`;
			writeOutput(join(folder, `${at}.bin`), bytes);
			return [at, `${at}.bin`];
		});
		const steps = new Steps(join(cacheFolder(), "flash.log"), { cwd: folder, env });
		await steps.run("Flashing", [...command, ...files]);
	} finally {
		rmSync(folder, { recursive: true, force: true });
	}
}

/** Shows the progress of one of host/installer's jobs. */
export async function onPort<T>(
	name: string | undefined,
	job: (port: SerialPort, onProgress: Progress) => Promise<T>,
): Promise<T> {
	const port = await (await import("./serial-port")).findPort(name);
	// In a pipe there is no line to redraw, and a failure must be the only thing said.
	const step = CAN_REDRAW ? startStep("Connecting") : undefined;
	try {
		return await job(port, (doing, done) => {
			if (step) step.text = `${doing}: ${Math.floor(100 * done)}%`;
		});
	} finally {
		step?.stop();
	}
}
