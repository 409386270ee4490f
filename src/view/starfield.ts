import { colors } from "../../resources/palette";
import { starTiles } from "../../resources/sprites";
import { SQUARE, type Field } from "../engine/field";
import { frozen } from "../engine/frozen";
import { Random } from "../engine/random";
import type { Box } from "../engine/video/box";
import type { Canvas, Scene } from "../engine/video/canvas";
import type { Bitmap, Color, Display, Poco } from "../engine/video/display";

/** A tile's row is then exactly one byte. */
const TILE = 8;
/** A frame of a wipe sends this many rows. */
const WIPE_ROWS = 4;

/** The cells of the largest field that hold a star. A smaller field shows the top left of it. */
function scatter(): { column: number; row: number; tile: number }[] {
	const random = new Random(1978);
	const stars = [];
	for (let row = 0; row < SQUARE.height / TILE; row++) {
		for (let column = 0; column < SQUARE.width / TILE; column++) {
			// The lower of two rolls favours the faint stars. The score line stays clear.
			const tile = Math.min(random.below(starTiles.length), random.below(starTiles.length));
			if (row >= 2 && random.below(100) < 7) stars.push({ column, row, tile });
		}
	}
	return stars;
}

const TILE_MAP = frozen(scatter());

/**
 * The tile map as one 1bpp bitmap. One Poco call then clears a rectangle and puts its stars back,
 * where walking the map would cost more than drawing the sprite on top.
 */
export class Starfield implements Scene {
	#space: Color = colors.space;
	#star: Color = colors.star;
	wiping = false;
	/** During a wipe, the rows from here down still have the old colours. */
	#edge: number;
	#oldSpace: Color = 0;
	#oldStar: Color = 0;
	readonly #poco: Poco;
	readonly #bitmap: Bitmap;

	constructor(display: Display, { width, height }: Field) {
		const across = (width + TILE - 1) >> 3;
		// Poco reads whole words.
		const buffer = new SharedArrayBuffer((across * height + 3) & ~3);
		const bytes = new Uint8Array(buffer);
		for (const { column, row, tile } of TILE_MAP) {
			if (column >= across || (row + 1) * TILE > height) continue;
			starTiles[tile].rows.forEach((pixels, y) => {
				bytes[(row * TILE + y) * across + column] = pixels >>> 24;
			});
		}
		this.#edge = height;
		this.#poco = display.poco;
		this.#bitmap = display.monochrome(width, height, buffer);
	}

	/** For when everything is about to be painted. */
	setColors(space: Color, star: Color): void {
		this.#space = space;
		this.#star = star;
		this.#edge = this.#bitmap.height;
		this.wiping = false;
	}

	/** Brings new colours down from the top, since one frame could not send them all. */
	wipeTo(space: Color, star: Color): void {
		if (space === this.#space && star === this.#star) return;
		this.#oldSpace = this.#space;
		this.#oldStar = this.#star;
		this.setColors(space, star);
		this.#edge = 0;
		this.wiping = true;
	}

	/** One frame of a wipe. */
	update(canvas: Canvas): void {
		this.#edge += WIPE_ROWS;
		this.wiping = this.#edge < canvas.height;
		canvas.repaint(0, this.#edge - WIPE_ROWS, canvas.width, this.#edge);
	}

	paint(box: Box): void {
		this.#poco.drawMonochrome(this.#bitmap, this.#star, this.#space, 0, 0);
		if (box.bottom > this.#edge) this.#paintOld(this.#bitmap, this.#edge);
	}

	#paintOld(bitmap: Bitmap, y: number): void {
		const { width, height } = bitmap;
		this.#poco.drawMonochrome(bitmap, this.#oldStar, this.#oldSpace, 0, y, 0, y, width, height - y);
	}
}
