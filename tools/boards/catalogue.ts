import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { quote } from "../../host/formats/text";
import { UserError } from "../../host/formats/user-error";
import { BOARDS, readManifest, type Manifest } from "./manifest";

export interface BoardDescription {
	readonly name: string;
	/** What mcconfig's `-p` takes, at the root of the project. */
	readonly platform: string;
	/** The SDK's name for it: "esp32", "esp32s3". */
	readonly chip: string;
	/** The manifest, if it is the user's own. */
	readonly ownManifest?: string;
	readonly config: NonNullable<Manifest["config"]>;
	readonly defines: NonNullable<Manifest["defines"]>;
	readonly about: NonNullable<Manifest["about"]>;
}

function boardNames(): string[] {
	return readdirSync(BOARDS)
		.filter((name) => existsSync(join(BOARDS, name, "manifest.json")))
		.sort();
}

export function allBoards(): BoardDescription[] {
	return boardNames().map(findBoard);
}

/** Takes the name of one of our boards, or the path of a user's folder or of its manifest. */
export function findBoard(nameOrPath: string): BoardDescription {
	const name = nameOrPath.trim().toLowerCase().replaceAll("_", "-");
	if (boardNames().includes(name)) {
		const platform = `esp32:./host/esp32/boards/${name}`;
		return { name, platform, ...load(join(BOARDS, name, "manifest.json")) };
	}
	if (!existsSync(nameOrPath)) {
		const cause = name ? `no board or folder is named ${quote(nameOrPath)}` : "name a board";
		throw new UserError(`${cause}; the boards are ${boardNames().join(", ")}`);
	}
	const ownManifest = resolve(nameOrPath, nameOrPath.endsWith(".json") ? "" : "manifest.json");
	const folder = dirname(ownManifest);
	return { name: basename(folder), platform: `esp32:${folder}`, ownManifest, ...load(ownManifest) };
}

function load(path: string): Pick<BoardDescription, "chip" | "config" | "defines" | "about"> {
	const { build, config = {}, defines = {}, about = {} } = readManifest(path);
	if (!config.screen && !about.display) {
		throw new UserError(
			`${path}: names no display; include a board or a part, as docs/boards.md shows`,
		);
	}
	return { chip: build?.ESP32_SUBCLASS ?? "esp32", config, defines, about };
}
