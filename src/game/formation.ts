import type { AlienKind, Layout } from "./layout";
import { MAX_COLUMNS, MAX_ROWS } from "./level";
import { FIELD, ZERO, type Fixed } from "./units";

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
	/** The columns and the rows in which anything lives, as masks. */
	columns = 0;
	rows = 0;
	count = 0;
	frame = 0;
	/** Goes up when every alien needs drawing again: a move, a swap of frames, lost armour. */
	poses = 0;
	left: Fixed = ZERO;
	right: Fixed = ZERO;
	readonly cells: (AlienKind | null)[] = filled(MAX_ROWS * MAX_COLUMNS, null);

	constructor(layout: Layout) {
		this.layout = layout;
	}

	deploy(layout: Layout): void {
		const { cells } = layout;
		for (let cell = cells.length - 1; cell >= 0; cell--) this.cells[cell] = cells[cell];
		for (let row = 0; row < MAX_ROWS; row++) this.alive[row] = layout.alive[row] ?? 0;
		this.lagging.fill(0);
		this.layout = layout;
		this.x = layout.x;
		this.y = layout.y;
		this.count = layout.count;
		this.lagX = this.lagY = this.frame = 0;
		this.#measure();
	}

	/** Moves every alien. True if that crossed into another pixel. */
	move(dx: Fixed, dy: Fixed): boolean {
		const { x, y } = this;
		this.x = (x + dx) as Fixed;
		this.left = (this.left + dx) as Fixed;
		this.right = (this.right + dx) as Fixed;
		if (dy) {
			this.y = (y + dy) as Fixed;
			this.top = (this.top + dy) as Fixed;
			this.bottom = (this.bottom + dy) as Fixed;
		}
		if (((x ^ this.x) | (y ^ this.y)) >> 16 === 0) return false;
		this.poses++;
		this.revision++;
		return true;
	}

	swapFrames(): void {
		this.frame ^= 1;
		this.poses++;
		this.revision++;
	}

	/** Takes a step, in pixels, that each alien will make in its own time. */
	beginRipple(dx: number, dy: number): void {
		this.move((dx << 16) as Fixed, (dy << 16) as Fixed);
		this.frame ^= 1;
		this.lagX = dx;
		this.lagY = dy;
		for (let row = 0; row < MAX_ROWS; row++) this.lagging[row] = this.alive[row];
	}

	catchUp(row: number, column: number): void {
		this.lagging[row] &= ~(1 << column);
		this.revision++;
	}

	kindAt(row: number, column: number): AlienKind {
		return this.cells[row * this.layout.columns + column] as AlienKind;
	}

	/** The first pixel of a living alien. */
	xOf(row: number, column: number): Fixed {
		const layout = this.layout;
		const { inset } = this.cells[row * layout.columns + column] as AlienKind;
		const lag = (this.lagging[row] >> column) & 1 ? this.lagX : 0;
		return (this.x + ((column * layout.pitchX + inset - lag) << 16)) as Fixed;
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
		const { layout, lagX } = this;
		const x = this.x >> 16;
		const from = left - x - layout.cellWidth + (lagX < 0 ? lagX : 0);
		const to = right - x - 1 + (lagX > 0 ? lagX : 0);
		if (to < 0) return 0;
		const upTo = (2 << (to < FIELD ? (to * layout.perPitchX) >> 16 : MAX_COLUMNS)) - 1;
		return this.columns & (from < 0 ? upTo : upTo & (-2 << ((from * layout.perPitchX) >> 16)));
	}

	/** Likewise for rows. */
	rowsBetween(top: number, bottom: number): number {
		const layout = this.layout;
		const y = this.y >> 16;
		const from = top - y - layout.cellHeight;
		const to = bottom - y - 1 + this.lagY;
		if (to < 0) return 0;
		const upTo = (2 << ((to * layout.perPitchY) >> 16)) - 1;
		return this.rows & (from < 0 ? upTo : upTo & (-2 << ((from * layout.perPitchY) >> 16)));
	}

	/** True if the hit killed it. */
	hit(row: number, column: number): boolean {
		const { wounded } = this.kindAt(row, column);
		this.cells[row * this.layout.columns + column] = wounded;
		if (wounded) {
			// Two, because laggards keep the old pose through one.
			this.poses += 2;
			this.revision++;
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
			const kind = this.kindAt(row, last);
			left = Math.min(left, first * pitchX + this.kindAt(row, first).inset);
			right = Math.max(right, last * pitchX + kind.inset + kind.width);
		}
		this.revision++;
		if (!this.rows) return;
		this.left = (this.x + (left << 16)) as Fixed;
		this.right = (this.x + (right << 16)) as Fixed;
		this.top = (this.y + ((firstBit(this.rows) * pitchY) << 16)) as Fixed;
		this.bottom = (this.y + ((lastBit(this.rows) * pitchY + cellHeight) << 16)) as Fixed;
	}
}
