import { toInt } from "../engine/fixed";
import { Box } from "../engine/video/box";
import type { Canvas } from "../engine/video/canvas";
import { firstBit, lastBit } from "../game/bits";
import type { Formation } from "../game/formation";
import type { Layout } from "../game/layout";
import { MAX_ROWS } from "../game/level";
import { AliensPainter } from "./aliens-painter";

/** In pixels. Past this, the gaps between a formation's rows cost more than rectangles do. */
const LARGE_FORMATION = 13_500;
const ROWS_PER_BAND = 3;
/** No revision is ever this. */
const FORGOTTEN = -1;

function rowMasks(): number[] {
	return new Array<number>(MAX_ROWS).fill(0);
}

/**
 * Repaints the formation: in bands of a few rows when it all moves, and otherwise only the aliens
 * that have changed.
 */
export class AliensView {
	/** Of the lowest alien. */
	bottom = 0;
	readonly painter: AliensPainter;
	readonly #formation: Formation;
	readonly #canvas: Canvas;

	#flashRow = 0;
	#flashColumns = 0;

	// What is on the screen.
	#revision = FORGOTTEN;
	#layout: Layout | undefined;
	#x = 0;
	#y = 0;
	#frame = 0;
	readonly #alive = rowMasks();
	readonly #lagging = rowMasks();
	readonly #restyled = rowMasks();
	/** Boxes that hold every alien between them. */
	readonly #bands = rowMasks().map(() => new Box());
	#bandCount = 0;
	/** Since a death they may be larger than they need be. */
	#bandsLoose = false;

	constructor(formation: Formation, canvas: Canvas) {
		this.#formation = formation;
		this.painter = new AliensPainter(formation, canvas.pen);
		this.#canvas = canvas;
		this.#follow(false);
	}

	/** Turns the alien at this pixel white, if there is one, until `endFlash`. */
	flash(x: number, y: number): void {
		const rows = this.#formation.rowsBetween(y, y + 1);
		this.endFlash();
		if (!rows) return;
		this.#flashRow = lastBit(rows);
		this.#flashColumns = this.#formation.columnsBetween(x, x + 1);
		this.#forget(this.#flashRow);
	}

	endFlash(): void {
		if (this.#flashColumns) this.#forget(this.#flashRow);
		this.#flashColumns = 0;
	}

	update(): void {
		const formation = this.#formation;
		if (this.#revision === formation.revision) return;
		this.#revision = formation.revision;
		const x = toInt(formation.x);
		const y = toInt(formation.y);
		const sameWave = formation.layout === this.#layout;
		if (sameWave && x === this.#x && y === this.#y && formation.frame === this.#frame) {
			this.#repaintChanges();
		} else if (sameWave && y === this.#y && !formation.lagX && this.#sameAliens()) {
			this.#slide(x - this.#x);
		} else if (sameWave && this.#beginsRipple(x, y)) {
			this.#beginRipple();
		} else {
			this.#follow(true);
		}
	}

	/** Has a row painted again at the next update. */
	#forget(row: number): void {
		this.#restyled[row] = this.#revision = FORGOTTEN;
	}

	/** The bands still fit, and nobody has changed colour. */
	#sameAliens(): boolean {
		const formation = this.#formation;
		for (let row = formation.layout.rows - 1; row >= 0; row--) {
			if (formation.alive[row] !== this.#alive[row]) return false;
			if (formation.restyled[row] !== this.#restyled[row]) return false;
		}
		return !this.#bandsLoose;
	}

	/** Most frames of a glide come here. */
	#slide(dx: number): void {
		this.#x += dx;
		this.#frame = this.#formation.frame;
		for (let i = 0; i < this.#bandCount; i++) {
			if (this.#bands[i].bottom) this.#canvas.slideAcross(this.#bands[i], dx);
		}
	}

	/** The grid has taken a step that the aliens will make one by one, from where they are shown. */
	#beginsRipple(x: number, y: number): boolean {
		const formation = this.#formation;
		if (!formation.lagX || x - formation.lagX !== this.#x || y - formation.lagY !== this.#y)
			return false;
		return formation.frame !== this.#frame && !this.#lagging.some(Boolean);
	}

	#beginRipple(): void {
		this.#takePlace();
		for (let row = 0; row < MAX_ROWS; row++) this.#lagging[row] = this.#alive[row];
		this.#placeBands(false);
		this.#repaintChanges();
	}

	#repaintChanges(): void {
		const formation = this.#formation;
		for (let row = formation.layout.rows - 1; row >= 0; row--) {
			const changed =
				formation.restyled[row] === this.#restyled[row]
					? (formation.alive[row] ^ this.#alive[row]) |
						(formation.lagging[row] ^ this.#lagging[row])
					: formation.alive[row] | this.#alive[row];
			if (changed) this.#repaintCells(row, changed);
		}
	}

	/** Covers both places of a ripple's step. */
	#repaintCells(row: number, columns: number): void {
		const formation = this.#formation;
		const layout = formation.layout;
		const lag = formation.lagX;
		const top = this.#y + row * layout.pitchY;
		const died = this.#alive[row] & ~formation.alive[row];
		const returned = formation.alive[row] & ~this.#alive[row];
		this.#takeRow(row);
		if (died) this.#bandsLoose = true;
		if (returned) this.#placeBands(false);
		this.#canvas.repaint(
			this.#x + firstBit(columns) * layout.pitchX - (lag > 0 ? lag : 0),
			top - formation.lagY,
			this.#x + lastBit(columns) * layout.pitchX + layout.cellWidth - (lag < 0 ? lag : 0),
			top + layout.cellHeight,
		);
	}

	/** Everybody has moved. */
	#follow(repaint: boolean): void {
		if (this.#formation.layout !== this.#layout) this.#restyled.fill(FORGOTTEN);
		this.#takePlace();
		for (let row = this.#formation.layout.rows - 1; row >= 0; row--) this.#takeRow(row);
		this.#placeBands(repaint);
	}

	#takePlace(): void {
		const formation = this.#formation;
		this.#layout = formation.layout;
		this.#x = toInt(formation.x);
		this.#y = toInt(formation.y);
		this.#frame = formation.frame;
	}

	#takeRow(row: number): void {
		this.#alive[row] = this.#formation.alive[row];
		this.#lagging[row] = this.#formation.lagging[row];
		if (this.#restyled[row] === this.#formation.restyled[row]) return;
		this.#restyled[row] = this.#formation.restyled[row];
		this.painter.restyle(row, row === this.#flashRow ? this.#flashColumns : 0);
	}

	#placeBands(repaint: boolean): void {
		const layout = this.#formation.layout;
		const area = layout.columns * layout.pitchX * layout.rows * layout.pitchY;
		const rowsPerBand = area > LARGE_FORMATION ? 1 : ROWS_PER_BAND;
		let count = 0;
		this.#bandsLoose = false;
		this.bottom = toInt(this.#formation.bottom);
		for (let row = 0; row < layout.rows; row += rowsPerBand) {
			this.#placeBand(this.#bands[count++], row, Math.min(layout.rows, row + rowsPerBand), repaint);
		}
		while (this.#bandCount > count) this.#canvas.move(this.#bands[--this.#bandCount], 0, 0, 0, 0);
		this.#bandCount = count;
	}

	/** Fits a band to the living aliens of the rows from `first` up to `end`. */
	#placeBand(band: Box, first: number, end: number, repaint: boolean): void {
		const alive = this.#alive;
		while (first < end && !alive[first]) first++;
		while (first < end && !alive[end - 1]) end--;
		if (first === end) {
			if (repaint && band.bottom) this.#canvas.move(band, 0, 0, 0, 0);
			else band.set(0, 0, 0, 0);
			return;
		}
		let columns = 0;
		for (let row = first; row < end; row++) columns |= alive[row];
		const formation = this.#formation;
		const layout = formation.layout;
		const lag = formation.lagX;
		const left = this.#x + firstBit(columns) * layout.pitchX - (lag > 0 ? lag : 0);
		const top = this.#y + first * layout.pitchY - formation.lagY;
		const right =
			this.#x + lastBit(columns) * layout.pitchX + layout.cellWidth - (lag < 0 ? lag : 0);
		const bottom = this.#y + (end - 1) * layout.pitchY + layout.cellHeight;
		if (repaint) this.#canvas.move(band, left, top, right, bottom);
		else band.set(left, top, right, bottom);
	}
}
