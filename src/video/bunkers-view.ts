import type { Bunker, Bunkers } from "../game/bunkers";
import { firstBit } from "../game/formation";
import { MAX_SPRITE_WIDTH } from "../game/sprite";
import type { Canvas } from "./canvas";
import type { Bitmap, Color } from "./display";

/** Draws the bunkers from a bitmap of their own, which follows their wear. */
export class BunkersView {
	readonly top: number;
	readonly bottom: number;
	revision = -1;
	readonly #bunkers: Bunkers;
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
		const { all, rule } = this.#bunkers;
		const { width, height } = rule.art;
		for (let index = all.length - 1; index >= 0; index--) {
			const { x } = all[index];
			if (x >= right) continue;
			if (x + width <= left) return;
			const color = this.#colors[index];
			const { poco } = this.#canvas.pen;
			poco.drawMonochrome(
				this.#bitmap,
				color,
				undefined,
				x,
				rule.y,
				0,
				index * height,
				width,
				height,
			);
		}
	}

	/** Brings one bunker's picture up to date, and repaints the box around the pixels that changed. */
	#copy(bunker: Bunker, index: number): void {
		const art = this.#bunkers.rule.art.rows;
		const rows = this.#rows;
		const recolored = bunker.color !== this.#colors[index];
		let columns = 0;
		let top = art.length;
		let bottom = 0;
		for (let row = 0, at = 4 * index * art.length; row < art.length; row++, at += 4) {
			const pixels = art[row] & bunker.solid[row];
			const changed = recolored ? art[row] : pixels ^ rows.getInt32(at);
			if (!changed) continue;
			rows.setInt32(at, pixels);
			columns |= changed;
			if (row < top) top = row;
			bottom = row + 1;
		}
		this.#revisions[index] = bunker.revision;
		this.#colors[index] = bunker.color;
		if (!columns) return;
		const left = bunker.x + Math.clz32(columns);
		this.#canvas.repaint(
			left,
			this.top + top,
			bunker.x + 32 - firstBit(columns),
			this.top + bottom,
		);
	}
}
