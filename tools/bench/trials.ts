// The cases in which a frame may be worse than on a square screen with buttons.
import { modesFor } from "../../resources/catalogue";
import { fieldFor, type Field } from "../../src/engine/field";
import type { Scheme } from "../../src/engine/input/schemes";
import { MAX_COLUMNS, MAX_ROWS, type Level } from "../../src/game/level";
import type { Workload } from "./workload";

export interface Trial {
	/** Its name in the JSON. */
	readonly key: string;
	readonly title: string;
	readonly workloads: readonly Workload[];
}

/** Each demo lasts up to 40 seconds. */
const DEMO_FRAMES = 2400;

/** As many aliens, inks and habits as a level may have. */
function largestLevel(speed: number): Level {
	const art = ["rrrryyyybbbb", "bbbbrrrryyyy"].flatMap((line) => Array(4).fill(`${line} ${line}`));
	const alien = { sprite: "full", points: 10, hits: 2 };
	return {
		name: "The largest allowed",
		speed,
		sprites: { full: art },
		aliens: {
			D: { ...alien, does: "dive" },
			S: { ...alien, does: "split" },
			H: { ...alien, does: "shield" },
		},
		rows: Array.from({ length: MAX_ROWS }, (_, row) => "HDS"[row % 3].repeat(MAX_COLUMNS)),
	};
}

/** `frames` are played of each mode. */
export function trials(frames: number): Trial[] {
	const brief = { frames, stopsMidGame: true };
	const screen = (width: number, height: number, scheme: Scheme, twoPlayers = false): Trial => ({
		key: `${width}x${height}`,
		title: `${width}×${height}, ${scheme}${twoPlayers ? ", two players" : ""}`,
		workloads: modesFor(fieldFor(width, height) as Field).map(({ name }) => ({
			...brief,
			mode: name,
			size: [width, height],
			scheme,
			twoPlayers,
		})),
	});
	const demos = modesFor(fieldFor(240, 240) as Field).length;
	return [
		screen(320, 240, "buttons", true),
		screen(240, 320, "touch"),
		screen(135, 240, "two-buttons"),
		screen(240, 135, "keys"),
		screen(128, 160, "stick"),
		{ key: "demo", title: "The demo", workloads: [{ ...brief, frames: demos * DEMO_FRAMES }] },
		{
			key: "largestLevel",
			title: "The largest level",
			workloads: [20, 60, 240].map((speed) => ({
				...brief,
				mode: "glide",
				level: largestLevel(speed),
			})),
		},
	];
}
