import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/** A path inside the checkout or the installed package. */
export function fromRoot(...parts: string[]): string {
	return join(root, ...parts);
}
