// The browser page, built in memory.
import { build } from "esbuild";
import { readFileSync } from "node:fs";
import { UserError } from "../../host/formats/user-error";
import type { Level } from "../../src/game/level";
import { fromRoot } from "../paths";

export const SCRIPT = "xs-invaders.js";

export interface PageFile {
	readonly type: string;
	readonly text: string;
}

/** The files by name. They need no server: a plain script, unlike a module, runs from file:// too. */
export async function buildPage(level?: Level): Promise<Map<string, PageFile>> {
	const { outputFiles } = await build({
		absWorkingDir: fromRoot(),
		entryPoints: ["host/browser/main.ts", "host/browser/page.css"],
		outdir: "page",
		bundle: true,
		minify: true,
		target: "es2022",
		tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
		define: {
			FIRST_LEVEL: level ? JSON.stringify(level) : "undefined",
			// Only a cross-origin isolated page has the shared kind, and nothing here needs it.
			SharedArrayBuffer: "ArrayBuffer",
		},
		logLevel: "silent",
		write: false,
	}).catch((error: Error) => {
		throw new UserError(`cannot build the page: ${error.message.split("\n")[1] ?? error.message}`);
	});
	const [script, style] = outputFiles;
	const html = readFileSync(fromRoot("host", "browser", "index.html"), "utf8");
	return new Map([
		["index.html", { type: "text/html", text: html }],
		[SCRIPT, { type: "text/javascript", text: script.text }],
		["xs-invaders.css", { type: "text/css", text: style.text }],
	]);
}
