import { Command, CommanderError } from "commander";
import { readFileSync } from "node:fs";
import { UserError } from "../host/formats/user-error";
import * as bench from "./commands/bench";
import * as boards from "./commands/boards";
import * as flash from "./commands/flash";
import * as page from "./commands/page";
import * as replay from "./commands/replay";
import * as sim from "./commands/sim";
import * as start from "./commands/start";
import { fromRoot } from "./paths";

const USER_MISTAKE = 2;

const { version, description } = JSON.parse(readFileSync(fromRoot("package.json"), "utf8"));
const program = new Command("xs-invaders")
	.description(description)
	.version(version)
	.showSuggestionAfterError(false)
	.exitOverride();

for (const command of [start, sim, flash, boards, replay, bench, page]) command.register(program);

// A reader such as `head` may leave early, and that is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
	if (error.code !== "EPIPE") throw error;
	process.exit();
});

/** A tune or an effect that does not compile says so, with its place. */
function isInResources(error: unknown): error is Error {
	return error instanceof Error && error.message.startsWith("resources/");
}

try {
	await program.parseAsync();
} catch (error) {
	if (error instanceof CommanderError) {
		process.exitCode = error.exitCode === 0 ? 0 : USER_MISTAKE;
	} else if (error instanceof UserError || isInResources(error)) {
		console.error(`error: ${error.message}`);
		process.exitCode = USER_MISTAKE;
	} else {
		throw error;
	}
}
