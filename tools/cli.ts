import { Command, CommanderError } from "commander";
import { existsSync, readFileSync } from "node:fs";
import { UserError } from "../host/formats/user-error";
import { fromRoot } from "./paths";

const USER_MISTAKE = 2;

const { version, description } = JSON.parse(readFileSync(fromRoot("package.json"), "utf8"));
const program = new Command("xs-invaders")
	.description(description)
	.version(version)
	.showSuggestionAfterError(false)
	.exitOverride();

for (const name of ["start", "sim", "flash", "boards", "replay", "bench", "page"]) {
	if (existsSync(fromRoot("tools", "commands", `${name}.ts`)))
		(await import(`./commands/${name}.ts`)).register(program);
}

try {
	await program.parseAsync();
} catch (error) {
	if (error instanceof CommanderError) {
		process.exitCode = error.exitCode === 0 ? 0 : USER_MISTAKE;
	} else if (error instanceof UserError) {
		console.error(`error: ${error.message}`);
		process.exitCode = USER_MISTAKE;
	} else {
		throw error;
	}
}
