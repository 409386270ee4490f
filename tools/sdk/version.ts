import { join } from "node:path";
import { readIfThere } from "./cache";

/** Also the oldest that can build the game. */
export const TESTED_SDK = "8.2.3";

export function sdkVersion(root: string): string | undefined {
	return /\d+\.\d+\.\d+/.exec(String(readIfThere(join(root, "tools", "VERSION"))))?.[0];
}

/** Why this copy of the SDK is too old, or undefined if it is not known to be. */
export function sdkTooOld(root: string): string | undefined {
	const version = sdkVersion(root);
	if (!version || version.localeCompare(TESTED_SDK, "en", { numeric: true }) >= 0) return undefined;
	return `the Moddable SDK in ${root} is ${version}, which is too old; check out its release ${TESTED_SDK}, which we tested, and build its tools again`;
}
