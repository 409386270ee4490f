import { colors } from "../../resources/palette";
import { toInt } from "../engine/fixed";
import { Box } from "../engine/video/box";
import type { Canvas, Scene } from "../engine/video/canvas";
import { firstBit, lastBit } from "../game/bits";
import type { Formation } from "../game/formation";
import type { AlienKind } from "../game/layout";
import { Pose, rowMasks } from "./pose";

const SHIELD_HEIGHT = 2;
const FLASH_TICKS = 5;

/** The formation. It compares the pose on the screen with the present one, row by row. */
export class AliensView implements Scene {
	readonly #formation: Formation;
	#pose: Pose;
	#before: Pose;
	#revision = -1;
	readonly #canvas: Canvas;
	/** A box around all of the pose. */
	readonly #bounds = new Box();
	readonly #from = new Box();
	readonly #to = new Box();
	/** For each row, a mask of those that have just been hit and survived. */
	readonly #flashing = rowMasks();
	#flashTicks = 0;
	#flashChanged = false;

	constructor(formation: Formation, canvas: Canvas) {
		this.#formation = formation;
		this.#pose = new Pose(formation.layout);
		this.#before = new Pose(formation.layout);
		this.#canvas = canvas;
		this.#catchUp();
	}

	/** Lights up the alien at this pixel, if there is one, for a moment. */
	flash(x: number, y: number): void {
		const rows = this.#formation.rowsBetween(y - 1, y + 1);
		if (!rows) return;
		this.#flashing[lastBit(rows)] |= this.#formation.columnsBetween(x, x + 1);
		this.#flashTicks = FLASH_TICKS;
		this.#flashChanged = true;
	}

	tick(): void {
		if (!this.#flashTicks || --this.#flashTicks) return;
		this.#flashing.fill(0);
		this.#flashChanged = true;
	}

	update(): void {
		if (this.#revision === this.#formation.revision && !this.#flashChanged) return;
		this.#flashChanged = false;
		this.#catchUp();
		const now = this.#pose;
		const before = this.#before;
		const sameWave = now.layout === before.layout;
		const inPlace = sameWave && now.isLike(before);
		const nextPass = sameWave && now.follows(before);
		for (let row = Math.max(now.layout.rows, before.layout.rows) - 1; row >= 0; row--) {
			const stepped = now.stepped[row];
			const lagging = now.lagging[row];
			let changed = stepped | lagging | before.stepped[row] | before.lagging[row];
			if (now.restyled[row] === before.restyled[row] && now.white[row] === before.white[row]) {
				if (inPlace)
					changed &= ~((stepped & before.stepped[row]) | (lagging & before.lagging[row]));
				else if (nextPass) changed &= ~(lagging & before.stepped[row]);
			}
			if (changed) this.#repaintRow(row, changed);
		}
	}

	paint(box: Box): void {
		if (!box.overlaps(this.#bounds)) return;
		const columns = this.#formation.columnsBetween(box.left, box.right);
		if (!columns) return;
		const pose = this.#pose;
		let rows = this.#formation.rowsBetween(box.top, box.bottom);
		for (; rows; rows &= rows - 1) {
			const row = firstBit(rows);
			const y = pose.y + row * pose.layout.pitchY;
			const stepped = pose.stepped[row] & columns;
			const lagging = pose.lagging[row] & columns;
			if (stepped) this.#paintRow(row, stepped, pose.x, y, pose.frame);
			if (lagging) this.#paintRow(row, lagging, pose.x - pose.lagX, y - pose.lagY, pose.frame ^ 1);
		}
	}

	#catchUp(): void {
		const formation = this.#formation;
		const pose = this.#before;
		this.#before = this.#pose;
		this.#pose = pose;
		this.#revision = formation.revision;
		pose.take(formation, this.#flashing);
		this.#bounds.set(
			toInt(formation.left) - Math.max(pose.lagX, 0),
			toInt(formation.top) - pose.lagY,
			toInt(formation.right) - Math.min(pose.lagX, 0),
			toInt(formation.bottom),
		);
	}

	/** One rectangle for each group of aliens. A gap of a single column does not part them. */
	#repaintRow(row: number, columns: number): void {
		while (columns) {
			const bridged = columns | ((columns << 1) & (columns >> 1));
			// Adding the lowest bit carries through its run of ones, and clears them.
			const group = bridged & ~(bridged + (bridged & (0 - bridged)));
			const was = this.#before.enclose(row, columns & group, this.#from);
			const is = this.#pose.enclose(row, columns & group, this.#to);
			const to = this.#to;
			if (was && is) this.#canvas.move(this.#from, to.left, to.top, to.right, to.bottom);
			else this.#canvas.repaintBox(was ? this.#from : to);
			columns &= ~group;
		}
	}

	#paintRow(row: number, columns: number, x: number, y: number, frame: number): void {
		const formation = this.#formation;
		const { pen } = this.#canvas;
		const { pitchX, cellHeight } = formation.layout;
		const kinds = formation.cells[row] as readonly AlienKind[];
		const white = this.#pose.white[row];
		const shielded = formation.shielded[row];
		while (columns) {
			const column = lastBit(columns);
			const bit = 1 << column;
			const kind = kinds[column];
			const sprite = kind.frames[frame];
			const left = x + column * pitchX + kind.inset;
			if (white & bit) pen.sprite(sprite, left, y, colors.white);
			else
				pen.sprite(sprite, left, y, kind.hits > 1 ? formation.colorAt(row, column) : sprite.color);
			if (shielded & bit) {
				pen.fill(colors.cyan, left, y + cellHeight - SHIELD_HEIGHT, kind.width, SHIELD_HEIGHT);
			}
			columns ^= bit;
		}
	}
}
