// Temporary folders. They are removed when the tests end.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const base = mkdtempSync(join(tmpdir(), "xs-invaders-"));
process.once("exit", () => rmSync(base, { recursive: true, force: true }));

/** For where the SDK or ALSA must take the path. */
export function plainFolder() {
	return mkdtempSync(join(base, "x"));
}

/** The space in its name is there to trip up careless quoting. */
export function temporaryFolder() {
	return mkdtempSync(join(base, "xs invaders "));
}

/** A folder that holds these files. They can all be run. */
export function folderWith(files: Record<string, string | object> = {}, folder = plainFolder()) {
	for (const [name, contents] of Object.entries(files)) {
		mkdirSync(dirname(join(folder, name)), { recursive: true });
		const text = typeof contents === "string" ? contents : JSON.stringify(contents);
		writeFileSync(join(folder, name), text, { mode: 0o755 });
	}
	return folder;
}
