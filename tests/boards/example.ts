import { readFileSync } from "node:fs";
import { findBoard } from "../../tools/boards/catalogue";
import { fromRoot } from "../../tools/paths";
import { folderWith } from "../folders";

/** The user's own board that the docs show. */
export const EXAMPLE = /```json\n([^]*?)```/.exec(
	readFileSync(fromRoot("docs/boards.md"), "utf8"),
)![1];

export const DEVKIT = "$(BOARDS)/devkit-st7789/manifest.json";

/** A user's board with this manifest. */
export function own(manifest: string | object) {
	return findBoard(folderWith({ "manifest.json": manifest }));
}
