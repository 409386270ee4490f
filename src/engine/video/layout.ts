// Lays a page out from the sizes of its parts, so that one description suits every field:
//
//     const lines = stack([text("PAUSED", white, largeFace), text("FIRE TO GO ON", grey)], 8);
//     presenter.show(pageOf(field, framed(lines, { border: cyan })));
import { theme } from "../theme";
import { wrap } from "../wrap";
import type { Area } from "./canvas";
import type { Color } from "./display";
import { smallFace } from "./font";
import type { Item, Page } from "./page";
import type { Sprite } from "./sprite";
import { widthOf, type Face } from "./typeface";

interface Size {
	readonly width: number;
	readonly height: number;
}

/** A part of a page that has a size, but no place yet. */
export interface Block extends Size {
	place(page: Item[], x: number, y: number): void;
}

/** Where a block stands in a larger space. The other way it is centred. */
export type Align = "left" | "centre" | "right" | "top";

const LINE_GAP = 3;

function offset(spare: number, align: Align): number {
	return align === "left" ? 0 : align === "right" ? spare : spare >> 1;
}

function sum(blocks: readonly Size[], side: keyof Size): number {
	return blocks.reduce((total, block) => total + block[side], 0);
}

function most(blocks: readonly Size[], side: keyof Size): number {
	return blocks.reduce((largest, block) => Math.max(largest, block[side]), 0);
}

/** The block in the middle of a field, or with its top at `y`. */
export function pageOf(field: Size, block: Block, y?: number): Page {
	const page: Item[] = [];
	block.place(page, (field.width - block.width) >> 1, y ?? (field.height - block.height) >> 1);
	return page;
}

export function text(words: string, color: Color, face: Face = smallFace): Block {
	const { length } = words;
	const width = widthOf(length, face);
	const { height } = face;
	return {
		width,
		height,
		place: (page, x, y) => page.push({ x, y, width, height, color, content: words, face, length }),
	};
}

/** How many letters fit in a line. */
export function lettersIn(width: number, face: Face = smallFace): number {
	return ((width + face.advance - face.width) / face.advance) | 0;
}

/** Centred lines, as many as it takes. */
export function paragraph(
	words: string,
	width: number,
	color: Color,
	face: Face = smallFace,
): Block {
	const lines = wrap(words, lettersIn(width, face));
	return stack(
		lines.map((line) => text(line, color, face)),
		LINE_GAP,
	);
}

export function image(sprite: Sprite): Block {
	const { width, height, color } = sprite;
	return {
		width,
		height,
		place: (page, x, y) => page.push({ x, y, width, height, color, content: sprite }),
	};
}

export function space(width: number, height: number): Block {
	return { width, height, place() {} };
}

/** One under another, centred. */
export function stack(blocks: readonly Block[], gap: number = 0): Block {
	const width = most(blocks, "width");
	return {
		width,
		height: sum(blocks, "height") + gap * Math.max(0, blocks.length - 1),
		place(page, x, y) {
			for (const block of blocks) {
				block.place(page, x + ((width - block.width) >> 1), y);
				y += block.height + gap;
			}
		},
	};
}

/** A stack that shares out what it leaves of `height` evenly: above, between and below. */
export function spread(blocks: readonly Block[], height: number): Block {
	return stack(blocks, ((height - sum(blocks, "height")) / (blocks.length + 1)) | 0);
}

/** Side by side, centred. */
export function row(blocks: readonly Block[], gap: number = 0): Block {
	const height = most(blocks, "height");
	return {
		width: sum(blocks, "width") + gap * Math.max(0, blocks.length - 1),
		height,
		place(page, x, y) {
			for (const block of blocks) {
				block.place(page, x, y + ((height - block.height) >> 1));
				x += block.width + gap;
			}
		},
	};
}

/** The block in at least so much room, so that a change of its size moves nothing. */
export function within(
	width: number,
	height: number,
	block: Block,
	align: Align = "centre",
): Block {
	const size = { width: Math.max(width, block.width), height: Math.max(height, block.height) };
	const left = offset(size.width - block.width, align);
	const top = align === "top" ? 0 : (size.height - block.height) >> 1;
	return { ...size, place: (page, x, y) => block.place(page, x + left, y + top) };
}

/** Rows of cells, in columns that line up. */
export function grid(
	rows: readonly (readonly Block[])[],
	aligns: readonly Align[],
	gapX: number,
	gapY: number,
): Block {
	const widths = aligns.map((_, column) =>
		most(
			rows.map((cells) => cells[column]),
			"width",
		),
	);
	const cell = (block: Block, column: number): Block =>
		within(widths[column], 0, block, aligns[column]);
	return stack(
		rows.map((cells) => row(cells.map(cell), gapX)),
		gapY,
	);
}

interface Frame {
	readonly border: Color;
	readonly fill?: Color;
	/** How much larger than the block it is, on each side. */
	readonly padX?: number;
	readonly padY?: number;
}

/** On a panel. */
export function framed(block: Block, frame: Frame): Block {
	const { border, fill = theme.chosenRow, padX = 12, padY = 8 } = frame;
	const width = block.width + 2 * padX;
	const height = block.height + 2 * padY;
	return {
		width,
		height,
		place(page, x, y) {
			page.push({ x, y, width, height, color: border, content: fill });
			block.place(page, x + padX, y + padY);
		},
	};
}

/** Says where the block has been put, as is needed to tell what a finger is on. */
export function tracked(block: Block, onPlaced: (area: Area) => void): Block {
	const { width, height } = block;
	return {
		width,
		height,
		place(page, x, y) {
			onPlaced({ x, y, width, height });
			block.place(page, x, y);
		},
	};
}
