import { spawn, spawnSync, type SpawnOptions } from "node:child_process";
import { once } from "node:events";

export function hasProgram(name: string): boolean {
	return !spawnSync(name, ["--version"], { stdio: "ignore" }).error;
}

/** Why C cannot be built here, or undefined if it can. */
export function compilerMissing(): string | undefined {
	const missing = ["cc", "make"].find((name) => !hasProgram(name));
	return (
		missing &&
		`this needs a C compiler and make, and \`${missing}\` was not found; install build-essential (Linux) or run \`xcode-select --install\` (macOS)`
	);
}

/** Runs a program to its end, and keeps what it printed for the case that it failed. */
export async function runQuietly(
	program: string,
	args: readonly string[],
	options: SpawnOptions = {},
): Promise<{ ok: boolean; output: string }> {
	const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
	let output = "";
	for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
	const [status] = await once(child, "close");
	return { ok: status === 0, output };
}

/** The same, for a step that only a fault in the source or the tools can fail. */
export async function runToSuccess(
	program: string,
	args: readonly string[],
	options: SpawnOptions = {},
): Promise<void> {
	const { ok, output } = await runQuietly(program, args, options);
	// The makefiles name each step on a line that starts with "# ".
	if (!ok) throw new Error(`${program} failed:\n${output.replace(/^# .*\n/gm, "").slice(-4000)}`);
}
