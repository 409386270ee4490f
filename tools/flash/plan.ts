// The commands that build one image.
import { join } from "node:path";
import { allBoards, type FoundBoard } from "../boards/catalogue";
import type { GameFolder } from "../game/folder";
import { digest } from "../sdk/cache";
import { appFolder, buildFolder } from "../sdk/sdk";

/** The folder that a user's board is copied to. mcconfig names the build after it. */
export const OWN_BOARD = "own-board";

export interface Target {
	/** That of a chip, of one of our boards, or OWN_BOARD. */
	readonly name: string;
	readonly chip: string;
	/** What mcconfig's `-p` takes. */
	readonly platform: string;
	readonly ownManifest?: string;
	/** For mcconfig's command line, such as "left=32". */
	readonly settings: readonly string[];
	/** In place of the invaders. */
	readonly game?: GameFolder;
}

/** The image that runs a board. Only one that takes no record has its moved buttons built in. */
export function targetOf(board: FoundBoard, moved: Readonly<Record<string, number>> = {}): Target {
	const { image, chip, ownManifest } = board;
	if (image === undefined) {
		const settings = Object.entries(moved).map((pin) => pin.join("="));
		return { name: OWN_BOARD, chip, platform: `esp32:./${OWN_BOARD}`, ownManifest, settings };
	}
	const folder = image === chip ? "any-board" : "boards";
	return { name: image, chip, platform: `esp32:./host/esp32/${folder}/${image}`, settings: [] };
}

/** The images that, between them, run all of our boards. */
export function allTargets(): Target[] {
	const targets = allBoards().map((board) => targetOf(board));
	return [...new Map(targets.map((target) => [target.name, target])).values()];
}

export interface Plan {
	readonly folder: string;
	readonly cwd: string;
	/** The app's own, or one to be written for another game. */
	readonly manifest: string;
	/** Where mcconfig puts the makefile. */
	readonly build: string;
	/** The ESP-IDF project that it makes. */
	readonly project: string;
	readonly generate: readonly string[];
	readonly compile: readonly string[];
	readonly link: readonly string[];
}

/** The SDK's `build` target ignores a failure of ESP-IDF, so the plan runs `idf.py` itself. */
export function plan({ name, chip, platform, ownManifest, settings, game }: Target): Plan {
	const parts = [name, ownManifest && digest(ownManifest, chip), game && "game"];
	const folder = buildFolder(parts.filter(Boolean).join("-"));
	const app = appFolder();
	const manifest = join(game ? folder : app, "manifest.json");
	const build = join(folder, "tmp", "esp32", name, "release", "xs-invaders");
	const project = join(build, `xsProj-${chip}`);
	// `mcconfig -m` passes these on. The makefile sets them too, but after the rules that need them.
	const exported = [
		`CONFIGDIR=${project}`,
		`SDKCONFIG_FILE=${join(project, "sdkconfig.mc")}`,
		`PARTITIONS_FILE=${join(project, "partitions.csv")}`,
	];
	return {
		folder,
		cwd: ownManifest ? folder : app,
		manifest,
		build,
		project,
		generate: ["mcconfig", "-p", platform, manifest, "-o", folder, ...settings],
		compile: ["make", "-f", join(build, "makefile"), "buildArchive", ...exported],
		link: ["idf.py", "-C", project, "build"],
	};
}
