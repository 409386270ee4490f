import type { Command } from "commander";
import { quote } from "../../host/formats/text";
import { UserError } from "../../host/formats/user-error";

/** Always the same, because a browser keeps the high scores by port. */
const DEFAULT_PORT = "8240";

interface Options {
	readonly port: string;
	readonly open: boolean;
	readonly level?: string;
}

export function register(program: Command): void {
	program
		.command("start", { isDefault: true })
		.description("play in a browser (the default)")
		.option("--port <N>", "the port to serve on; 0 takes any free one", DEFAULT_PORT)
		.option("--no-open", "print the address without opening a browser")
		.option("--level <FILE>", "play this level first in Glide")
		// As the default command, this one also receives the misspelt ones.
		.allowExcessArguments()
		.action(async (options: Options, { args }: Command) => {
			if (args.length > 0) {
				throw new UserError(`unknown command or argument ${quote(args[0])}; try --help`);
			}
			await start(options);
		});
}

async function start({ port, open, level }: Options): Promise<void> {
	if (!/^\d+$/.test(port.trim()) || Number(port) > 65535) {
		throw new UserError(`--port must be a whole number from 0 to 65535, not ${quote(port)}`);
	}
	const { readLevel } = await import("../files/input");
	const { buildPage } = await import("../page/build");
	const { servePage } = await import("../page/serve");
	const address = await servePage(Number(port), async () =>
		buildPage(level === undefined ? undefined : readLevel(level)),
	);
	console.log(`Play at ${address}`);
	console.log("Press Ctrl+C to stop.");
	if (open) await (await import("open")).default(address);
}
