import { armourColors, colors } from "../../resources/palette";
import { FIELD } from "../engine/field";
import { ZERO, type Fixed } from "../engine/fixed";
import type { Sprite } from "../engine/video/sprite";
import type { AlienKind, Layout } from "./layout";
import { MAX_COLUMNS, MAX_ROWS } from "./level";

function filled<T>(length: number, value: T): T[] {
	return new Array<T>(length).fill(value);
}

/** The highest and the lowest set bit of a mask that has one. */
export function lastBit(mask: number): number {
	return 31 - Math.clz32(mask);
}

export function firstBit(mask: number): number {
	return 31 - Math.clz32(mask & -mask);
}

/** The log holds this many changes, and one more. */
export const CHANGE_LOG_MASK = 7;

/**
 * The aliens, as a grid with one position. Moving it costs the same however many there are, and
 * a place on the playfield leads straight to a cell.
 *
 * Under a ripple the grid takes its step at once and the aliens catch up one by one. Those yet to
 * do so are `lagging`, and stand `lagX` and `lagY` pixels short, in the other frame.
 */
export class Formation {
	/** Goes up with every change that can be seen. */
	revision = 0;
	/** The revision at which the grid last moved. */
	movedAt = 0;
	/** The edges of the living aliens. */
	top: Fixed = ZERO;
	bottom: Fixed = ZERO;
	layout: Layout;
	/** The top left corner of the grid. */
	x: Fixed = ZERO;
	y: Fixed = ZERO;
	lagX = 0;
	lagY = 0;
	/** For each row, a mask of columns. */
	readonly alive: number[] = filled(MAX_ROWS, 0);
	readonly lagging: number[] = filled(MAX_ROWS, 0);
	readonly shielded: number[] = filled(MAX_ROWS, 0);
	/** Lit up, to warn of an attack. */
	readonly lit: number[] = filled(MAX_ROWS, 0);
	/** For each row: goes up when an alien in it changes its colour or its shield. */
	readonly restyled: number[] = filled(MAX_ROWS, 0);
	/** The columns and the rows in which anything lives, as masks. */
	columns = 0;
	rows = 0;
	count = 0;
	frame = 0;
	/** Goes up when who is in it changes: a new wave, a death, lost armour. */
	roster = 0;
	left: Fixed = ZERO;
	right: Fixed = ZERO;
	/** By row and column. A dead alien stays in its cell; only `alive` tells. */
	readonly cells: (AlienKind | null)[][] = this.alive.map(() => filled(MAX_COLUMNS, null));
	/** By the revision before it: the alien that changed alone, as 16 × row + column. */
	readonly changeLog: number[] = filled(CHANGE_LOG_MASK + 1, 0);
	/** The hits that each alien can take before the one that kills it. */
	readonly #armour = new Uint8Array(MAX_ROWS * MAX_COLUMNS);

	constructor(layout: Layout) {
		this.layout = layout;
	}

	deploy(layout: Layout): void {
		this.alive.fill(0);
		for (let row = 0; row < layout.rows; row++) {
			const from = layout.cells[row];
			const to = this.cells[row];
			let column = layout.columns;
			while (column--) {
				to[column] = from[column];
				this.#armour[row * MAX_COLUMNS + column] = (from[column]?.hits ?? 1) - 1;
			}
			this.alive[row] = layout.alive[row];
		}
		this.lagging.fill(0);
		this.layout = layout;
		this.x = layout.x;
		this.y = layout.y;
		this.count = layout.count;
		this.roster++;
		this.lagX = this.lagY = this.frame = 0;
		this.movedAt = ++this.revision;
		this.#measure();
	}

	/** Moves every alien. True if that crossed into another pixel. */
	move(dx: Fixed, dy: Fixed): boolean {
		let crossed = this.x ^ (this.x = (this.x + dx) as Fixed);
		this.left = (this.left + dx) as Fixed;
		this.right = (this.right + dx) as Fixed;
		if (dy) {
			crossed |= this.y ^ (this.y = (this.y + dy) as Fixed);
			this.top = (this.top + dy) as Fixed;
			this.bottom = (this.bottom + dy) as Fixed;
		}
		if (!(crossed >> 16)) return false;
		this.movedAt = ++this.revision;
		return true;
	}

	swapFrames(): void {
		this.frame ^= 1;
		this.movedAt = ++this.revision;
	}

	/** Takes a step, in pixels, that each alien will make in its own time. */
	beginRipple(dx: number, dy: number): void {
		// Nothing is seen to change until the first of them does.
		if (this.move((dx << 16) as Fixed, (dy << 16) as Fixed)) this.movedAt = --this.revision;
		this.frame ^= 1;
		this.lagX = dx;
		this.lagY = dy;
		for (let row = 0; row < MAX_ROWS; row++) this.lagging[row] = this.alive[row];
	}

	/** The row's leftmost laggard takes the step. Returns its column. */
	catchUp(row: number): number {
		const lagging = this.lagging[row];
		const column = 31 - Math.clz32(lagging & -lagging);
		this.lagging[row] = lagging & (lagging - 1);
		this.changeLog[this.revision++ & CHANGE_LOG_MASK] = (row << 4) | column;
		return column;
	}

	kindAt(row: number, column: number): AlienKind {
		return this.cells[row][column] as AlienKind;
	}

	spriteAt(row: number, column: number, frame: number): Sprite {
		return this.kindAt(row, column).frames[frame];
	}

	/** The colour of an alien's body, which is the bottom layer of its sprite. */
	colorAt(row: number, column: number): number {
		if ((this.lit[row] >> column) & 1) return colors.white;
		const armour = this.#armour[row * MAX_COLUMNS + column];
		if (armour) return armourColors[(armour - 1) % armourColors.length];
		return this.spriteAt(row, column, this.frame).color;
	}

	/** The first pixel of a living alien. */
	xOf(row: number, column: number): Fixed {
		const inset = (this.cells[row][column] as AlienKind).inset;
		const lag = (this.lagging[row] >> column) & 1 ? this.lagX : 0;
		return (this.x + ((column * this.layout.pitchX + inset - lag) << 16)) as Fixed;
	}

	yOf(row: number, column: number): Fixed {
		const lag = (this.lagging[row] >> column) & 1 ? this.lagY : 0;
		return (this.y + ((row * this.layout.pitchY - lag) << 16)) as Fixed;
	}

	/** The row of a column's lowest living alien, or -1. */
	lowestIn(column: number): number {
		let row = this.layout.rows - 1;
		while (row >= 0 && !((this.alive[row] >> column) & 1)) row--;
		return row;
	}

	/** A mask of the living columns that may have pixels from `left` up to `right`. */
	columnsBetween(left: number, right: number): number {
		const layout = this.layout;
		if (this.lagX > 0) right += this.lagX;
		else left += this.lagX;
		right -= (this.x >> 16) + 1;
		if (right < 0) return 0;
		left -= (this.x >> 16) + layout.cellWidth;
		const upTo = this.columns & ((2 << ((right * layout.perPitchX) >> 16)) - 1);
		return left < 0 ? upTo : upTo & (-2 << ((left * layout.perPitchX) >> 16));
	}

	/** Likewise for rows. */
	rowsBetween(top: number, bottom: number): number {
		const layout = this.layout;
		bottom -= (this.y >> 16) + 1 - this.lagY;
		if (bottom < 0) return 0;
		top -= (this.y >> 16) + layout.cellHeight;
		const upTo = this.rows & ((2 << ((bottom * layout.perPitchY) >> 16)) - 1);
		return top < 0 ? upTo : upTo & (-2 << ((top * layout.perPitchY) >> 16));
	}

	/** True if the hit killed it. */
	hit(row: number, column: number): boolean {
		this.changeLog[this.revision++ & CHANGE_LOG_MASK] = (row << 4) | column;
		this.roster++;
		if (this.#armour[row * MAX_COLUMNS + column]) {
			this.#armour[row * MAX_COLUMNS + column]--;
			this.restyled[row]++;
			return false;
		}
		this.alive[row] &= ~(1 << column);
		this.lagging[row] &= ~(1 << column);
		this.count--;
		this.#measure();
		return true;
	}

	/** Works out the edges from the two ends of each row. */
	#measure(): void {
		const { pitchX, pitchY, cellHeight } = this.layout;
		let left = FIELD;
		let right = 0;
		this.columns = this.rows = 0;
		for (let row = 0; row < MAX_ROWS; row++) {
			const alive = this.alive[row];
			if (!alive) continue;
			this.columns |= alive;
			this.rows |= 1 << row;
			const first = firstBit(alive);
			const last = lastBit(alive);
			const kinds = this.cells[row] as AlienKind[];
			left = Math.min(left, first * pitchX + kinds[first].inset);
			right = Math.max(right, last * pitchX + kinds[last].inset + kinds[last].width);
		}
		if (!this.rows) return;
		this.left = (this.x + (left << 16)) as Fixed;
		this.right = (this.x + (right << 16)) as Fixed;
		this.top = (this.y + ((firstBit(this.rows) * pitchY) << 16)) as Fixed;
		this.bottom = (this.y + ((lastBit(this.rows) * pitchY + cellHeight) << 16)) as Fixed;
	}
}
