import { starTiles } from "../../resources/sprites";
import { FIELD } from "../engine/field";
import { frozen } from "../engine/frozen";
import { Random } from "../engine/random";
import type { Bitmap, Display } from "../engine/video/display";

/** A tile's row is then exactly one byte. */
const TILE = 8;
const ACROSS = FIELD / TILE;
const EMPTY = -1;

function generateMap(): number[] {
	const random = new Random(1978);
	const map: number[] = [];
	for (let cell = 0; cell < ACROSS * ACROSS; cell++) {
		// The lower of two rolls favours the faint stars. The score line stays clear.
		const tile = Math.min(random.below(starTiles.length), random.below(starTiles.length));
		map.push(cell >= 2 * ACROSS && random.below(100) < 7 ? tile : EMPTY);
	}
	return frozen(map);
}

const tileMap = generateMap();

/**
 * The tile map as one 1bpp bitmap. One Poco call then clears a rectangle and puts its stars back,
 * where walking the map would cost more than drawing the sprite on top.
 */
export function starfield(display: Display): Bitmap {
	const buffer = new SharedArrayBuffer(FIELD * ACROSS);
	const bytes = new Uint8Array(buffer);
	tileMap.forEach((tile, cell) => {
		if (tile === EMPTY) return;
		const column = cell % ACROSS;
		starTiles[tile].rows.forEach((row, y) => {
			bytes[(cell - column) * TILE + y * ACROSS + column] = row >>> 24;
		});
	});
	return display.monochrome(FIELD, FIELD, buffer);
}
