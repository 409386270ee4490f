import { readFileSync } from "node:fs";
import { fromRoot } from "../../tools/paths";

/** The user's own board that the docs show. */
export const EXAMPLE = /```json\n([^]*?)```/.exec(
	readFileSync(fromRoot("docs/boards.md"), "utf8"),
)![1];
