import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { writeSite } from "../../tools/page/site";
import { temporaryFolder } from "../folders";

/** The page's address on file://, where the least can be taken for granted. `start` would build it at each visit. */
export async function buildSite() {
	const folder = temporaryFolder();
	await writeSite(folder);
	return pathToFileURL(join(folder, "index.html")).href;
}
