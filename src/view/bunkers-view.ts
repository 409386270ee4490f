import type { Box } from "../engine/video/box";
import type { Canvas, Scene } from "../engine/video/canvas";
import type { Bitmap, Color } from "../engine/video/display";
import { MAX_SPRITE_WIDTH } from "../engine/video/sprite";
import { firstBit, lastBit } from "../game/bits";
import type { Bunker, Bunkers } from "../game/bunkers";

/** Draws the bunkers from a bitmap of their own, which follows their wear. */
export class BunkersView implements Scene {
	readonly top: number;
	readonly #height: number;
	#revision = -1;
	readonly #bunkers: Bunkers;
	readonly #canvas: Canvas;
	/** One bunker under another. */
	readonly #bitmap: Bitmap;
	readonly #rows: DataView;
	/** What is on the screen, for each bunker. */
	readonly #revisions: number[];
	readonly #colors: Color[];

	constructor(bunkers: Bunkers, canvas: Canvas) {
		const { all, rule } = bunkers;
		const rows = all.length * rule.art.height;
		const buffer = new SharedArrayBuffer(4 * rows);
		this.top = rule.y;
		this.#height = rule.art.height;
		this.#bunkers = bunkers;
		this.#canvas = canvas;
		this.#bitmap = canvas.pen.display.monochrome(MAX_SPRITE_WIDTH, rows, buffer);
		this.#rows = new DataView(buffer);
		this.#revisions = all.map(() => -1);
		this.#colors = all.map(() => -1);
	}

	update(): void {
		if (this.#revision === this.#bunkers.revision) return;
		const { all, revision } = this.#bunkers;
		this.#revision = revision;
		for (let index = 0; index < all.length; index++) {
			if (all[index].revision !== this.#revisions[index]) this.#copy(all[index], index);
		}
	}

	paint(box: Box): void {
		if (box.top >= this.top + this.#height) return;
		const { all } = this.#bunkers;
		for (let index = 0; index < all.length && all[index].x < box.right; index++) {
			if (box.left < all[index].right) this.#paintOne(all[index], index);
		}
	}

	#paintOne({ x }: Bunker, index: number): void {
		const { poco } = this.#canvas.pen;
		const color = this.#colors[index];
		const height = this.#height;
		const y = this.top;
		const width = MAX_SPRITE_WIDTH;
		poco.drawMonochrome(this.#bitmap, color, undefined, x, y, 0, index * height, width, height);
	}

	/** Brings one bunker's picture up to date, and repaints the box around the pixels that changed. */
	#copy(bunker: Bunker, index: number): void {
		const art = this.#bunkers.rule.art.rows;
		const recolored = bunker.color !== this.#colors[index];
		let columns = 0;
		let rows = 0;
		for (let row = 0, at = 4 * index * art.length; row < art.length; row++, at += 4) {
			const changed = (art[row] & bunker.solid[row]) ^ this.#rows.getInt32(at);
			if (!changed) continue;
			this.#rows.setInt32(at, art[row] & bunker.solid[row]);
			columns |= changed;
			rows |= 1 << row;
		}
		this.#revisions[index] = bunker.revision;
		this.#colors[index] = bunker.color;
		if (recolored)
			return this.#canvas.repaint(bunker.x, this.top, bunker.right, this.top + art.length);
		if (!columns) return;
		// Bit 31 is the leftmost pixel.
		this.#canvas.repaint(
			bunker.x + 31 - lastBit(columns),
			this.top + firstBit(rows),
			bunker.x + 32 - firstBit(columns),
			this.top + lastBit(rows) + 1,
		);
	}
}
