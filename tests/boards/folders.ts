import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fromRoot } from "../../tools/paths";

const base = mkdtempSync(join(tmpdir(), "boards-"));
process.on("exit", () => rmSync(base, { recursive: true, force: true }));

/** A new temporary folder that holds these files. They can all be run. */
export function folderWith(files: Record<string, string | object> = {}) {
	const folder = mkdtempSync(join(base, "x"));
	for (const [name, contents] of Object.entries(files)) {
		mkdirSync(dirname(join(folder, name)), { recursive: true });
		const text = typeof contents === "string" ? contents : JSON.stringify(contents);
		writeFileSync(join(folder, name), text, { mode: 0o755 });
	}
	return folder;
}

/** The user's own board that the docs show. */
export const EXAMPLE = /```json\n([^]*?)```/.exec(
	readFileSync(fromRoot("docs/boards.md"), "utf8"),
)![1];
