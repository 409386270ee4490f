import { colors } from "../../resources/palette";
import { starTiles } from "../../resources/sprites";
import { SQUARE } from "../engine/field";
import { frozen } from "../engine/frozen";
import { Random } from "../engine/random";
import type { Box } from "../engine/video/box";
import type { Canvas, Scene } from "../engine/video/canvas";
import type { Bitmap, Color, Display, Poco } from "../engine/video/display";

/** A tile's row is then exactly one byte. */
const TILE = 8;
/** A frame of a wipe sends this many rows. */
const WIPE_ROWS = 4;

/**
 * A map of the whole field would take 7 KB of RAM. This one is a band of sky, and each band of the
 * field shows it shifted by a different amount.
 */
const BAND_SHIFT = 6;
const BAND_HEIGHT = 1 << BAND_SHIFT;
const SHIFTS = frozen([0, 56, 16, 80]);
const MAP_WIDTH = SQUARE.width + 80;

/** The cells that hold a star. */
function scatter(): { column: number; row: number; tile: number }[] {
	const random = new Random(1978);
	const stars = [];
	// The score line stays clear.
	for (let row = 2; row < BAND_HEIGHT / TILE; row++) {
		for (let column = 0; column < MAP_WIDTH / TILE; column++) {
			// The lower of two rolls favours the faint stars.
			const tile = Math.min(random.below(starTiles.length), random.below(starTiles.length));
			if (random.below(100) < 8) stars.push({ column, row, tile });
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
	#edge = 0;
	#oldSpace: Color = 0;
	#oldStar: Color = 0;
	readonly #poco: Poco;
	readonly #bitmap: Bitmap;

	constructor(display: Display) {
		const across = MAP_WIDTH >> 3;
		const buffer = new SharedArrayBuffer(across * BAND_HEIGHT);
		const bytes = new Uint8Array(buffer);
		for (const { column, row, tile } of TILE_MAP) {
			starTiles[tile].rows.forEach((pixels, y) => {
				bytes[(row * TILE + y) * across + column] = pixels >>> 24;
			});
		}
		this.#poco = display.poco;
		this.#bitmap = display.monochrome(MAP_WIDTH, BAND_HEIGHT, buffer);
	}

	/** For when everything is about to be painted. */
	setColors(space: Color, star: Color): void {
		this.#space = space;
		this.#star = star;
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
		for (let band = box.top >> BAND_SHIFT; band << BAND_SHIFT < box.bottom; band++) {
			this.#poco.drawMonochrome(
				this.#bitmap,
				this.#star,
				this.#space,
				0 - SHIFTS[band],
				band << BAND_SHIFT,
			);
		}
		if (this.wiping) this.#paintOldSky(Math.max(box.top, this.#edge), box.bottom);
	}

	#paintOldSky(top: number, bottom: number): void {
		while (top < bottom) {
			const row = top % BAND_HEIGHT;
			const x = 0 - SHIFTS[top >> BAND_SHIFT];
			const height = BAND_HEIGHT - row;
			this.#poco.drawMonochrome(
				this.#bitmap,
				this.#oldStar,
				this.#oldSpace,
				x,
				top,
				0,
				row,
				MAP_WIDTH,
				height,
			);
			top += height;
		}
	}
}
