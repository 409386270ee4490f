import { FIELD } from "../engine/field";
import type { Canvas, Layer } from "../engine/video/canvas";
import type { Bitmap, Poco } from "../engine/video/display";
import type { Sprite } from "../engine/video/sprite";
import { CHANGE_LOG_MASK, type Formation } from "../game/formation";
import type { Game } from "../game/game";
import type { AlienKind, Layout } from "../game/layout";
import { Roster, type Rank } from "./roster";

/** In pixels. A larger rectangle would overrun a frame on a 20 MHz bus, or Poco's display list. */
const MAX_AREA = 13_400;
/** One more rectangle costs about as much time as sending this many pixels. */
const RECTANGLE_PIXELS = 1100;

/** Draws the formation: one rectangle when it all moves, and one for each alien that changes alone. */
export class AliensView implements Layer {
	/** The formation's revision that is on the screen, and a box around it. */
	revision = -1;
	top = 0;
	bottom = 0;
	left = 0;
	right = 0;
	readonly #formation: Formation;
	/** When it is known who is in the rectangle being painted, there is no need to look them up. */
	rank: Rank | null = null;
	#loner: Sprite | null = null;
	#lonerX = 0;
	#lonerY = 0;
	/** The grid that is on the screen. */
	#x = 0;
	#y = 0;
	#layout: Layout | null = null;
	/** The formation's `roster` when it was last painted whole, and in step. */
	#measuredRoster = -1;
	/** The gaps between the rows are worth leaving out. */
	#byRows = false;
	/** An alien's step in this ripple keeps it clear of its neighbours. */
	#stepsClear = false;
	readonly roster: Roster;
	readonly #poco: Poco;
	readonly #atlas: Bitmap;
	readonly #canvas: Canvas;

	constructor({ formation, rules, march }: Game, canvas: Canvas) {
		this.#formation = formation;
		this.#poco = canvas.pen.poco;
		this.#atlas = canvas.pen.atlas;
		this.#canvas = canvas;
		const most = Math.max(...rules.waves.map((wave) => wave.count));
		this.roster = new Roster(formation, canvas.pen, march.ripples ? 0 : most);
	}

	update(): void {
		const formation = this.#formation;
		let shown = this.revision;
		this.revision = formation.revision;
		if (formation.movedAt > shown || formation.revision - shown > CHANGE_LOG_MASK) {
			const level = formation.roster === this.#measuredRoster && formation.y >> 16 === this.#y;
			if (level && !formation.lagX) this.#slide((formation.x >> 16) - this.#x);
			else this.#repaintAll();
			return;
		}
		if (formation.movedAt === shown) this.#measure();
		do this.#repaintCell(formation.changeLog[shown & CHANGE_LOG_MASK]);
		while (++shown < formation.revision);
	}

	paint(left: number, top: number, right: number, bottom: number): void {
		let it = this.#loner;
		if (it) {
			// prettier-ignore
			do this.#poco.drawMonochrome(this.#atlas, it.color, undefined, this.#lonerX, this.#lonerY, 0, it.atlasY, it.width, it.height);
			while ((it = it.over));
			return;
		}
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
		const row = cell >> 4;
		const column = cell & 15;
		const kind = formation.cells[row][column] as AlienKind;
		const lag = formation.lagX;
		const x = (this.#lonerX = this.#x + column * formation.layout.pitchX + kind.inset);
		const y = (this.#lonerY = this.#y + row * formation.layout.pitchY);
		const stepped = ((formation.alive[row] ^ formation.lagging[row]) >> column) & 1;
		if (stepped && this.#stepsClear) this.#loner = kind.frames[formation.frame];
		this.#canvas.repaint(
			lag > 0 ? x - lag : x,
			y - formation.lagY,
			(lag < 0 ? x - lag : x) + kind.width,
			y + formation.layout.cellHeight,
		);
		this.#loner = null;
	}

	#measure(): void {
		const formation = this.#formation;
		this.#x = formation.x >> 16;
		this.#y = formation.y >> 16;
		this.#layout = formation.layout;
		this.left = formation.left >> 16;
		this.right = formation.right >> 16;
		this.top = formation.top >> 16;
		this.bottom = formation.bottom >> 16;
		if (formation.lagX) this.#includeLaggards(formation);
	}

	#includeLaggards({ lagX, lagY, layout }: Formation): void {
		this.top -= lagY;
		if (lagX > 0) this.left -= lagX;
		else this.right -= lagX;
		this.#stepsClear = Math.max(lagX, -lagX) <= layout.gapX && lagY <= layout.gapY;
	}

	/** The same aliens, moved sideways. Most frames of a glide come here. */
	#slide(dx: number): void {
		this.#x += dx;
		if (this.#byRows) {
			this.left += dx;
			this.right += dx;
			this.#repaintRows(this.#x - dx, this.#y);
		} else {
			this.rank = this.roster.everyone;
			// prettier-ignore
			if (dx > 0) this.#canvas.repaint((this.left += dx) - dx, this.top, (this.right += dx), this.bottom);
			else this.#canvas.repaint((this.left += dx), this.top, (this.right += dx) - dx, this.bottom);
		}
		this.rank = null;
	}

	/** After a drop, a death or a new wave: covers the old box and the new in the cheapest way. */
	#repaintAll(): void {
		const { left: oldLeft, top: oldTop, right: oldRight, bottom: oldBottom } = this;
		const oldX = this.#x;
		const oldY = this.#y;
		const { layout, lagX, roster } = this.#formation;
		const inStep = this.#layout === layout && !lagX;
		this.#measure();
		const left = Math.min(this.left, oldLeft);
		const top = Math.min(this.top, oldTop);
		const right = Math.max(this.right, oldRight);
		const bottom = Math.max(this.bottom, oldBottom);
		const area = (right - left) * (bottom - top);
		const drop = this.#y - oldY;
		if (area <= MAX_AREA) {
			// A frame with a kill in it is busy enough, so the roster is listed in a later one.
			if (!lagX && roster === this.#measuredRoster) this.rank = this.roster.everyone;
			this.#canvas.repaint(left, top, right, bottom);
		} else if (inStep && drop >= 0 && drop <= layout.gapY) {
			this.#repaintRows(oldX, oldY);
		} else if (area < 2 * (oldRight - oldLeft) * (oldBottom - oldTop)) {
			this.#canvas.repaintArea(left, top, right, bottom);
		} else {
			// A new wave, far from where the last alien died.
			this.#canvas.repaintArea(oldLeft, oldTop, oldRight, oldBottom);
			this.#canvas.repaintArea(this.left, this.top, this.right, this.bottom);
		}
		this.rank = null;
		this.#measuredRoster = lagX ? -1 : roster;
		this.#byRows =
			area > Math.min(MAX_AREA, layout.spanArea + RECTANGLE_PIXELS * (layout.rows - 1));
	}

	/** One rectangle for each row, from where the grid was to where it is. */
	#repaintRows(oldX: number, y: number): void {
		const { spans, pitchY, cellHeight } = this.#formation.layout;
		const height = cellHeight + this.#y - y;
		const left = Math.min(oldX, this.#x);
		const right = Math.max(oldX, this.#x);
		let row = 0;
		for (; row < spans.length; y += pitchY) {
			const span = spans[row];
			this.rank = this.roster.rows[row++];
			if (!span.right || y >= FIELD) continue;
			this.#canvas.repaint(left + span.left, y, right + span.right, y + height);
		}
	}
}
