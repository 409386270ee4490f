import { openEngine } from "./open-engine";

/** Runs the script on standard input, so that one build serves for any script. */
export default function main(): void {
	const engine = openEngine();
	Object.assign(globalThis, { engine });
	(0, eval)(engine.read());
}
