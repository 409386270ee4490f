import { FIELD } from "../engine/field";
import { fixed, reciprocal, type Fixed } from "../engine/fixed";
import { frozen } from "../engine/frozen";
import { perTick } from "../engine/ticks";
import type { Sprite } from "../engine/video/sprite";
import type { Level, LevelAlien } from "./level";

export interface AlienKind {
	readonly name: string;
	readonly points: number;
	readonly frames: readonly Sprite[];
	readonly width: number;
	/** From the left of its cell to its first pixel. */
	readonly inset: number;
	readonly hits: number;
}

/** How a mode sets out its levels, in pixels. */
export interface Grid {
	readonly sprites: Readonly<Record<string, readonly Sprite[]>>;
	readonly pitchX: number;
	readonly pitchY: number;
	/** The first cell's left edge. Without it the formation is centred. */
	readonly x?: number;
	readonly y: number;
	/** Each alien is centred in a cell this wide. Without it they line up on the left. */
	readonly cellWidth?: number;
}

interface Span {
	readonly left: number;
	readonly right: number;
}

/** A level made ready to play, so that starting a wave is only a copy. */
export interface Layout {
	readonly name: string;
	/** Asking a string for its length allocates, on XS. */
	readonly nameLength: number;
	readonly speed: Fixed | null;
	readonly x: Fixed;
	readonly y: Fixed;
	readonly rows: number;
	readonly columns: number;
	/** By row and column. */
	readonly cells: readonly (readonly (AlienKind | null)[])[];
	/** For each row, a mask of the columns that hold an alien. */
	readonly alive: readonly number[];
	/** For each row, the pixels of the grid from its first alien to its last. */
	readonly spans: readonly Span[];
	readonly spanArea: number;
	readonly count: number;
	readonly pitchX: number;
	readonly pitchY: number;
	readonly perPitchX: Fixed;
	readonly perPitchY: Fixed;
	readonly cellWidth: number;
	readonly cellHeight: number;
	/** The least space between two aliens. */
	readonly gapX: number;
	readonly gapY: number;
}

function kindOf(alien: LevelAlien, grid: Grid): AlienKind {
	const frames = grid.sprites[alien.sprite];
	const { width } = frames[0];
	const inset = ((grid.cellWidth ?? width) - width + 1) >> 1;
	return { name: alien.sprite, points: alien.points, hits: alien.hits ?? 1, frames, width, inset };
}

function spanOf(row: readonly (AlienKind | null)[], pitch: number): Span {
	const edges = row.flatMap((kind, column) =>
		kind ? [column * pitch + kind.inset, column * pitch + kind.inset + kind.width] : [],
	);
	return { left: edges[0] ?? 0, right: edges[edges.length - 1] ?? 0 };
}

export function layOut(level: Level, grid: Grid): Layout {
	const { pitchX, pitchY } = grid;
	const kinds: Record<string, AlienKind> = {};
	for (const [letter, alien] of Object.entries(level.aliens)) kinds[letter] = kindOf(alien, grid);

	const columns = Math.max(...level.rows.map((row) => row.length));
	const rows = level.rows.map((row) =>
		row
			.padEnd(columns)
			.split("")
			.map((letter): AlienKind | null => kinds[letter] ?? null),
	);
	const aliens = rows.flat().filter((kind) => kind !== null);
	const widest = Math.max(...aliens.map((kind) => kind.width));
	const cellWidth = grid.cellWidth ?? widest;
	const cellHeight = Math.max(...aliens.map((kind) => kind.frames[0].height));
	const spans = rows.map((row) => spanOf(row, pitchX));
	// The font is ASCII, and engines disagree on how long an emoji is.
	const name = Array.from(level.name, (letter) => (letter > "~" ? "?" : letter)).join("");
	return frozen({
		name,
		nameLength: name.length,
		speed: level.speed === undefined ? null : perTick(level.speed),
		x: fixed(grid.x ?? (FIELD - (columns - 1) * pitchX - cellWidth) >> 1),
		y: fixed(grid.y),
		rows: rows.length,
		columns,
		cells: rows,
		alive: rows.map((row) => row.reduce((mask, kind, at) => (kind ? mask | (1 << at) : mask), 0)),
		spans,
		spanArea: spans.reduce((sum, { left, right }) => sum + (right - left) * cellHeight, 0),
		count: aliens.length,
		pitchX,
		pitchY,
		perPitchX: reciprocal(pitchX),
		perPitchY: reciprocal(pitchY),
		cellWidth,
		cellHeight,
		gapX: pitchX - widest,
		gapY: pitchY - cellHeight,
	});
}
