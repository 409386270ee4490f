import { firstBit, lastBit, type Formation } from "../game/formation";
import type { AlienKind } from "../game/layout";
import { MAX_ROWS } from "../game/level";
import type { Sprite } from "../game/sprite";
import { FIELD } from "../game/units";
import type { Canvas, Layer } from "./canvas";

/** Draws the formation. Each row that changed is one rectangle. */
export class AliensView implements Layer {
	/** The band of the playfield that holds aliens. */
	top = 0;
	bottom = 0;
	revision = -1;
	readonly #formation: Formation;
	readonly #canvas: Canvas;
	// What is on the screen.
	#poses = 0;
	#x = 0;
	#y = 0;
	#lagX = 0;
	#lagY = 0;
	readonly #alive: number[] = new Array<number>(MAX_ROWS).fill(0);
	readonly #lagging: number[] = new Array<number>(MAX_ROWS).fill(0);
	#count = 0;

	constructor(formation: Formation, canvas: Canvas) {
		this.#formation = formation;
		this.#canvas = canvas;
	}

	update(): void {
		const formation = this.#formation;
		const { layout, lagX, lagY, alive, lagging } = formation;
		const x = formation.x >> 16;
		const y = formation.y >> 16;
		const poses = formation.poses - this.#poses;
		// A wave comes to a sky that has been seen empty, so it has no old place to clear.
		const moved = poses > 0 && this.#count > 0;

		// All that a cell may have covered: before and after, stepped and lagging.
		let left = lagX > 0 ? x - lagX : x;
		let right = lagX < 0 ? x - lagX : x;
		let top = y - lagY;
		if (moved) {
			left = Math.min(left, this.#x, this.#x - this.#lagX);
			right = Math.max(right, this.#x, this.#x - this.#lagX);
			top = Math.min(top, this.#y - this.#lagY);
		}
		right += layout.cellWidth;

		this.top = (formation.top >> 16) - lagY;
		this.bottom = formation.bottom >> 16;
		const shownAlive = this.#alive;
		const shownLagging = this.#lagging;
		for (let row = 0; row < layout.rows; row++) {
			const stepped =
				poses > 1
					? -1
					: poses
						? shownLagging[row] | ~lagging[row]
						: shownLagging[row] ^ lagging[row];
			const changed = (stepped & alive[row]) | (shownAlive[row] ^ alive[row]);
			shownLagging[row] = lagging[row];
			if (!changed) continue;
			shownAlive[row] = alive[row];
			this.#canvas.repaint(
				Math.max(0, left + firstBit(changed) * layout.pitchX),
				top + row * layout.pitchY,
				Math.min(FIELD, right + lastBit(changed) * layout.pitchX),
				y + row * layout.pitchY + layout.cellHeight,
			);
		}

		this.revision = formation.revision;
		this.#count = formation.count;
		this.#poses = formation.poses;
		this.#x = x;
		this.#y = y;
		this.#lagX = lagX;
		this.#lagY = lagY;
	}

	paint(left: number, top: number, right: number, bottom: number): void {
		const formation = this.#formation;
		const columns = formation.columnsBetween(left, right);
		if (!columns) return;
		const { layout, cells } = formation;
		const { poco, atlas } = this.#canvas.pen;
		let rows = formation.rowsBetween(top, bottom);
		while (rows) {
			const row = 31 - Math.clz32(rows);
			rows ^= 1 << row;
			const lagging = formation.lagging[row];
			let pending = formation.alive[row] & columns;
			// Half of Glide's frame is spent here, so lastBit, xOf and Pen.sprite are written out.
			while (pending) {
				const column = 31 - Math.clz32(pending);
				pending ^= 1 << column;
				const kind = cells[row * layout.columns + column] as AlienKind;
				const lags = (lagging >> column) & 1;
				const x =
					(formation.x >> 16) + column * layout.pitchX + kind.inset - (lags && formation.lagX);
				const y = (formation.y >> 16) + row * layout.pitchY - (lags && formation.lagY);
				let layer: Sprite | null = kind.frames[formation.frame ^ lags];
				do
					poco.drawMonochrome(
						atlas,
						layer.color,
						undefined,
						x,
						y,
						0,
						layer.atlasY,
						layer.width,
						layer.height,
					);
				while ((layer = layer.over));
			}
		}
	}
}
