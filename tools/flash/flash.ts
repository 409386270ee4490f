import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { checkWiring } from "../../host/formats/boards/check";
import { quote } from "../../host/formats/text";
import { UserError } from "../../host/formats/user-error";
import { withFile } from "../files/input";
import { findBoard } from "../boards/catalogue";
import { carryOut, plan, toolsEnvironment, type Job } from "./firmware";

const BUTTONS = ["left", "right", "fire"] as const;

export interface FlashOptions {
	readonly dryRun?: boolean;
	readonly port?: string;
	readonly left?: string;
	readonly right?: string;
	readonly fire?: string;
	readonly image?: string;
}

export async function flash(name: string, options: FlashOptions): Promise<void> {
	const pins = BUTTONS.flatMap((button) => {
		const text = options[button];
		return text === undefined ? [] : [[button, parsePin(button, text)] as const];
	});
	const moved = Object.fromEntries(pins);
	const found = findBoard(name);
	const board = { ...found, config: { ...found.config, ...moved } };
	const { errors, warnings } = checkWiring(board, Object.keys(moved));
	if (errors.length) throw new UserError(errors[0]);

	const port = options.port?.trim();
	if (port === "") throw new UserError("--port needs a serial port, such as /dev/ttyUSB0");
	const { image } = options;
	if (image !== undefined) checkWritable(image);
	const env = options.dryRun ? undefined : toolsEnvironment();
	if (env && port?.startsWith("/") && !existsSync(port)) {
		throw new UserError(
			`there is no port ${port}; plug the board in, or leave out --port to search`,
		);
	}
	for (const warning of warnings) console.error(`warning: ${warning}`);

	const job: Job = { board, settings: pins.map((pin) => pin.join("=")), port, image };
	if (!env) return printPlan(job);
	const failure = await carryOut(job, env);
	if (failure) {
		console.error(`error: ${failure}`);
		process.exitCode = 1;
	} else if (image) {
		console.log(
			`Wrote ${image}. To flash it: ${shell(["esptool", "--chip", board.chip, "write-flash", "0x0", image])}`,
		);
	} else {
		console.log(`Flashed ${board.name}. If anything looks wrong, choose SET-UP on the title.`);
	}
}

function parsePin(option: string, text: string): number {
	const digits = /^(?:(?:gp)?io[ _]?)?(\d{1,3})$/i.exec(text.trim())?.[1];
	if (digits) return Number(digits);
	throw new UserError(`--${option} takes a pin such as 32 or GPIO32, not ${quote(text)}`);
}

/** A build takes minutes, so find this out first. */
function checkWritable(path: string): void {
	withFile("write", path, () => {
		const found = statSync(resolve(path), { throwIfNoEntry: false });
		if (path.endsWith("/") || found?.isDirectory()) {
			throw new UserError(`--image needs the name of a file, and ${quote(path)} is a folder`);
		}
		if (found) accessSync(path, constants.W_OK);
		// A file is written beside its place first.
		if (!found || found.isFile()) accessSync(`${dirname(path)}/`, constants.W_OK);
	});
}

function printPlan(job: Job): void {
	const { cwd, generate, compile, link, deliver, merged } = plan(job);
	if (job.board.ownManifest)
		console.log(`# with a copy of ${JSON.stringify(job.board.ownManifest)}`);
	const steps = [["cd", cwd], generate, compile, link, deliver];
	if (job.image) steps.push(["cp", merged, resolve(job.image)]);
	for (const step of steps) console.log(shell(step));
}

/** A command as one would type it. It is only shown: nothing here is run through a shell. */
function shell(words: readonly string[]): string {
	return words
		.map((word) => (/^[\w./:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
		.join(" ");
}
