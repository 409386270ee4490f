import { CHANGE_LOG_MASK, type Formation } from "../game/formation";
import type { Game } from "../game/game";
import type { AlienKind } from "../game/layout";
import type { Sprite } from "../game/sprite";
import type { Canvas, Layer } from "./canvas";
import type { Bitmap, Poco } from "./display";
import { Roster } from "./roster";

/** In pixels. A larger rectangle would overrun a frame on a 20 MHz bus, or Poco's display list. */
const MAX_AREA = 13_400;

/** Draws the formation: one rectangle when it all moves, and one for each alien that changes alone. */
export class AliensView implements Layer {
	/** The formation's revision that is on the screen, and a box around it. */
	revision = -1;
	top = 0;
	bottom = 0;
	left = 0;
	right = 0;
	readonly #formation: Formation;
	/** The rectangle being painted holds every alien, and all are in step. */
	#whole = false;
	readonly #roster: Roster;
	readonly #poco: Poco;
	readonly #atlas: Bitmap;
	readonly #canvas: Canvas;

	constructor({ formation, rules }: Game, canvas: Canvas) {
		this.#formation = formation;
		this.#poco = canvas.pen.poco;
		this.#atlas = canvas.pen.atlas;
		this.#canvas = canvas;
		this.#roster = new Roster(
			formation,
			canvas.pen,
			Math.max(...rules.waves.map((wave) => wave.count)),
		);
	}

	update(): void {
		const formation = this.#formation;
		let shown = this.revision;
		this.revision = formation.revision;
		if (formation.movedAt > shown || formation.revision - shown > CHANGE_LOG_MASK) {
			return this.#repaintAll();
		}
		if (formation.movedAt === shown) this.#measure();
		do this.#repaintCell(formation.changeLog[shown & CHANGE_LOG_MASK]);
		while (++shown < formation.revision);
	}

	paint(left: number, top: number, right: number, bottom: number): void {
		if (this.#whole) return this.#roster.paint();
		const formation = this.#formation;
		const columns = formation.columnsBetween(left, right);
		if (!columns) return;
		let rows = formation.rowsBetween(top, bottom);
		while (rows) {
			const row = 31 - Math.clz32(rows);
			const lagging = formation.lagging[row] & columns;
			const stepped = (formation.alive[row] & columns) ^ lagging;
			const y = (formation.y >> 16) + row * formation.layout.pitchY;
			rows ^= 1 << row;
			if (stepped) this.#paintRow(row, stepped, formation.x >> 16, y, formation.frame);
			if (lagging) {
				const x = (formation.x >> 16) - formation.lagX;
				this.#paintRow(row, lagging, x, y - formation.lagY, formation.frame ^ 1);
			}
		}
	}

	/** Every tick of a ripple comes here, so lastBit and Pen.sprite are written out. */
	#paintRow(row: number, columns: number, x: number, y: number, frame: number): void {
		const cells = this.#formation.cells[row];
		const pitch = this.#formation.layout.pitchX;
		let column: number;
		do {
			column = 31 - Math.clz32(columns);
			let it: Sprite | null = (cells[column] as AlienKind).frames[frame];
			const left = x + column * pitch + (cells[column] as AlienKind).inset;
			// prettier-ignore
			do this.#poco.drawMonochrome(this.#atlas, it.color, undefined, left, y, 0, it.atlasY, it.width, it.height);
			while ((it = it.over));
		} while ((columns ^= 1 << column));
	}

	/** Covers where the alien stands, and where it stood if it has just caught up. */
	#repaintCell(cell: number): void {
		const formation = this.#formation;
		const layout = formation.layout;
		const kind = formation.cells[cell >> 4][cell & 15] as AlienKind;
		const lag = formation.lagX;
		const x = (formation.x >> 16) + (cell & 15) * layout.pitchX + kind.inset;
		const y = (formation.y >> 16) + (cell >> 4) * layout.pitchY;
		const right = (lag < 0 ? x - lag : x) + kind.width;
		this.#canvas.repaint(lag > 0 ? x - lag : x, y - formation.lagY, right, y + layout.cellHeight);
	}

	#measure(): void {
		const formation = this.#formation;
		this.left = formation.left >> 16;
		this.right = formation.right >> 16;
		this.top = (formation.top >> 16) - formation.lagY;
		this.bottom = formation.bottom >> 16;
		if (formation.lagX > 0) this.left -= formation.lagX;
		else if (formation.lagX) this.right -= formation.lagX;
	}

	#repaintAll(): void {
		const oldLeft = this.left;
		const oldTop = this.top;
		const oldRight = this.right;
		const oldBottom = this.bottom;
		this.#measure();
		const left = this.left < oldLeft ? this.left : oldLeft;
		const top = this.top < oldTop ? this.top : oldTop;
		const right = this.right > oldRight ? this.right : oldRight;
		const bottom = this.bottom > oldBottom ? this.bottom : oldBottom;
		if ((right - left) * (bottom - top) <= MAX_AREA) {
			this.#whole = !this.#formation.lagX;
			this.#canvas.repaint(left, top, right, bottom);
			this.#whole = false;
		} else if (this.top - oldTop === this.bottom - oldBottom && !this.#formation.lagX) {
			this.#repaintRows(left, top, right, bottom);
		} else {
			this.#canvas.repaintArea(oldLeft, oldTop, oldRight, oldBottom);
			this.#canvas.repaintArea(this.left, this.top, this.right, this.bottom);
		}
	}

	/** Leaves out the gaps between the rows, which are empty before the move and after it. */
	#repaintRows(left: number, top: number, right: number, bottom: number): void {
		const { pitchY, cellHeight } = this.#formation.layout;
		const height = cellHeight + bottom - top - (this.bottom - this.top);
		for (let y = top; y < bottom; y += pitchY) {
			this.#canvas.repaint(left, y, right, Math.min(bottom, y + Math.min(height, pitchY)));
		}
	}
}
