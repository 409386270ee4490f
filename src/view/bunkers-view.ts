import type { Canvas } from "../engine/video/canvas";
import type { Bitmap, Color, Poco } from "../engine/video/display";
import { MAX_SPRITE_WIDTH } from "../engine/video/sprite";
import type { Bunker, Bunkers } from "../game/bunkers";
import { firstBit, lastBit } from "../game/formation";

/** Draws the bunkers from a bitmap of their own, which follows their wear. */
export class BunkersView {
	readonly top: number;
	readonly bottom: number;
	revision = -1;
	readonly #bunkers: Bunkers;
	readonly #height: number;
	readonly #poco: Poco;
	readonly #canvas: Canvas;
	/** One bunker under another. */
	readonly #bitmap: Bitmap;
	readonly #rows: DataView;
	readonly #revisions: number[];
	readonly #colors: Color[];

	constructor(bunkers: Bunkers, canvas: Canvas) {
		const height = bunkers.all.length * bunkers.rule.art.height;
		const buffer = new SharedArrayBuffer(4 * height);
		this.top = bunkers.top >> 16;
		this.bottom = bunkers.bottom >> 16;
		this.#bunkers = bunkers;
		this.#height = bunkers.rule.art.height;
		this.#poco = canvas.pen.poco;
		this.#canvas = canvas;
		this.#bitmap = canvas.display.monochrome(MAX_SPRITE_WIDTH, height, buffer);
		this.#rows = new DataView(buffer);
		this.#revisions = bunkers.all.map(() => -1);
		this.#colors = bunkers.all.map(() => -1);
	}

	update(): void {
		const { all, revision } = this.#bunkers;
		this.revision = revision;
		for (let index = 0; index < all.length; index++) {
			if (all[index].revision !== this.#revisions[index]) this.#copy(all[index], index);
		}
	}

	paint(left: number, right: number): void {
		const all = this.#bunkers.all;
		const height = this.#height;
		let i = all.length;
		let bunker: Bunker;
		while (i-- && left < (bunker = all[i]).right) {
			if (right <= bunker.x) continue;
			// prettier-ignore
			this.#poco.drawMonochrome(this.#bitmap, this.#colors[i], undefined, bunker.x, this.top, 0, i * height, MAX_SPRITE_WIDTH, height);
		}
	}

	/** Brings one bunker's picture up to date, and repaints the box around the pixels that changed. */
	#copy(bunker: Bunker, index: number): void {
		const art = this.#bunkers.rule.art.rows;
		const rows = this.#rows;
		const solid = bunker.solid;
		let columns = 0;
		let changedRows = 0;
		let row = art.length;
		let at = 4 * (index + 1) * row;
		let changed: number;
		while (row--) {
			changed = (art[row] & solid[row]) ^ rows.getInt32((at -= 4));
			if (!changed) continue;
			rows.setInt32(at, art[row] & solid[row]);
			columns |= changed;
			changedRows |= 1 << row;
		}
		if (bunker.color !== this.#colors[index]) {
			columns = -1 << (32 - (bunker.right - bunker.x));
			changedRows = -1 >>> (32 - art.length);
		}
		this.#revisions[index] = bunker.revision;
		this.#colors[index] = bunker.color;
		if (!columns) return;
		this.#canvas.repaint(
			bunker.x + 31 - lastBit(columns),
			this.top + firstBit(changedRows),
			bunker.x + 32 - firstBit(columns),
			this.top + lastBit(changedRows) + 1,
		);
	}
}
