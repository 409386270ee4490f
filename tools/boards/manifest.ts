// Reads a board's manifest as mcconfig would, but with no SDK: the SDK's own manifests are skipped.
import { statSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { z } from "zod";
import { plainText } from "../../host/formats/text";
import { UserError } from "../../host/formats/user-error";
import { readText, withFile } from "../files/input";
import { fromRoot } from "../paths";
import { digest, writeIfChanged } from "../sdk/cache";

export const BOARDS: string = fromRoot("host", "esp32", "boards");
const PARTS = fromRoot("host", "esp32", "parts");
const MAX_BYTES = 64 * 1024;

const pin = z.int("must be a GPIO number, such as 32");
const byte = 'must be a byte in quotes, such as "0x48"';

const known = {
	board: z.string(),
	left: pin.nullable(),
	right: pin.nullable(),
	fire: pin.nullable(),
	onBoardButtons: z.record(z.string(), z.string()),
	backlight: pin.nullable(),
	sound: z.enum(["I2S", "DAC", "PDM"]).nullable(),
	screen: z.string(),
	touch: z.string(),
	driverRotation: z.literal([0, 90, 180, 270]),
	panel: z
		.strictObject({
			madctl: z.string(byte).regex(/^0x[\da-f]{1,2}$/i, byte),
			inverted: z.boolean(),
		})
		.partial(),
};

/** Other settings are the SDK's business, unless they are ours in the wrong case. */
const config = z
	.looseObject(known)
	.partial()
	.superRefine((given, context) => {
		for (const key of Object.keys(given)) {
			const meant = Object.keys(known).find((it) => it.toLowerCase() === key.toLowerCase());
			if (meant && meant !== key)
				context.addIssue({ code: "custom", path: [key], message: `write it as "${meant}"` });
		}
	});

const settings = z.object({
	include: z
		.union([z.string(), z.array(z.string())], "must be a path or a list of paths")
		.optional(),
	build: z
		.looseObject({
			ESP32_SUBCLASS: z
				.string()
				.regex(/^esp32\w*$/)
				.optional(),
		})
		.optional(),
	defines: z.record(z.string(), z.unknown()).optional(),
	config: config.optional(),
	about: z
		.strictObject({
			title: z.string(),
			display: z.string(),
			psram: z.boolean(),
			builtIn: z.record(z.string(), z.array(pin)),
			notes: z.array(z.string()),
		})
		.partial()
		.optional(),
});

export type Manifest = z.infer<typeof settings>;

/** A manifest merged over those that it includes. */
export function readManifest(path: string, seen = new Set<string>()): Manifest {
	if (seen.has(path)) return {};
	seen.add(path);
	const own = settings.safeParse(readJson(path));
	if (!own.success) {
		const [issue] = own.error.issues;
		throw new UserError(`${path}: ${issue.path.join(".") || "the manifest"}: ${issue.message}`);
	}
	const included = [own.data.include ?? []].flat().flatMap((include) => {
		const file = locate(include, path);
		return file ? [readManifest(file, seen)] : [];
	});
	// In `build` alone, mcconfig lets an included manifest have the last word.
	const build = [own.data, ...included].map((manifest) => manifest.build ?? {}).reduce(merge);
	return { ...[...included, own.data].reduce(merge, {}), build };
}

/**
 * Copies a manifest and the user's others that it includes into a folder. The SDK's tools cannot
 * take a byte-order mark, nor a path with capitals or spaces, and a user's folder may have them all.
 */
export function copyManifest(path: string, folder: string): void {
	const copies = new Map<string, string>();
	const copy = (source: string, name = `${digest(source)}.json`): string => {
		const known = copies.get(source);
		if (known) return known;
		const target = join(folder, name);
		copies.set(source, target);
		const text = JSON.stringify(readJson(source), (key, value) => {
			if (key === "about") return undefined;
			if (key === "include") {
				return [value]
					.flat()
					.map((it) => (it.startsWith("$(") ? it : copy(resolve(dirname(source), it))));
			}
			return typeof value === "string" && /^\.\.?\//.test(value) ? ownFile(value, source) : value;
		});
		writeIfChanged(target, text);
		return target;
	};
	copy(path, "manifest.json");
}

/** A module or a resource that a user's manifest names. It is built where it is. */
function ownFile(relative: string, manifest: string): string {
	const path = resolve(dirname(manifest), relative);
	if (!/\s/.test(path)) return path;
	throw new UserError(
		`${manifest}: the SDK cannot build ${path}; move it to a path with no spaces`,
	);
}

/** Where an included manifest is, or undefined if it is the SDK's. */
function locate(include: string, from: string): string | undefined {
	const path = include.replace("$(BOARDS)", () => BOARDS).replace("$(PARTS)", () => PARTS);
	if (path.startsWith("$(")) return undefined;
	return isAbsolute(path) ? resolve(path) : resolve(dirname(from), path);
}

function readJson(path: string): unknown {
	const stats = withFile("read", path, () => statSync(path));
	if (!stats.isFile()) throw new UserError(`${path}: not a file; name its manifest.json`);
	const text = plainText(readText(path, MAX_BYTES, "64 KB"), path);
	try {
		return JSON.parse(text);
	} catch (error) {
		throw new UserError(`${path}: broken JSON: ${(error as Error).message.replace(/\s+/g, " ")}`);
	}
}

function merge<T extends object>(under: T, over: T): T {
	const merged = new Map<string, unknown>(Object.entries(under));
	for (const [key, value] of Object.entries(over)) {
		const old = merged.get(key);
		merged.set(key, isRecord(old) && isRecord(value) ? merge(old, value) : value);
	}
	return Object.fromEntries(merged) as T;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
