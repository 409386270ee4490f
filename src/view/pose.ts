import { toInt } from "../engine/fixed";
import type { Box } from "../engine/video/box";
import { firstBit, lastBit } from "../game/bits";
import type { Formation } from "../game/formation";
import type { Layout } from "../game/layout";
import { MAX_ROWS } from "../game/level";

export function rowMasks(): number[] {
	return new Array<number>(MAX_ROWS).fill(0);
}

/** How the formation stood at one moment, in whole pixels. */
export class Pose {
	layout: Layout;
	x = 0;
	y = 0;
	frame = 0;
	lagX = 0;
	lagY = 0;
	/** For each row: who has taken the latest step, and who is still `lagX` and `lagY` short. */
	readonly stepped = rowMasks();
	readonly lagging = rowMasks();
	readonly restyled = rowMasks();
	/** Those drawn white: for a warning, or for a hit on their armour. */
	readonly white = rowMasks();

	constructor(layout: Layout) {
		this.layout = layout;
	}

	take(formation: Formation, flashing: readonly number[]): void {
		const { alive, lagging, restyled, lit, layout } = formation;
		const rows = Math.max(layout.rows, this.layout.rows);
		this.layout = layout;
		this.x = toInt(formation.x);
		this.y = toInt(formation.y);
		this.frame = formation.frame;
		this.lagX = formation.lagX;
		this.lagY = formation.lagY;
		for (let row = 0; row < rows; row++) {
			this.stepped[row] = alive[row] & ~lagging[row];
			this.lagging[row] = alive[row] & lagging[row];
			this.restyled[row] = restyled[row];
			this.white[row] = lit[row] | flashing[row];
		}
	}

	/** Whether everybody who has stepped, or not, in both poses looks the same in both. */
	isLike(other: Pose): boolean {
		const sameLag = this.lagX === other.lagX && this.lagY === other.lagY;
		return this.x === other.x && this.y === other.y && this.frame === other.frame && sameLag;
	}

	/** Whether those who lag in this pose stand as those who had stepped in the other. */
	follows(other: Pose): boolean {
		const samePlace = this.x - this.lagX === other.x && this.y - this.lagY === other.y;
		return samePlace && this.frame !== other.frame;
	}

	/** Makes `box` hold these columns of a row. False if nobody lives in them. */
	enclose(row: number, columns: number, box: Box): boolean {
		const stepped = this.stepped[row] & columns;
		const lagging = this.lagging[row] & columns;
		if (!(stepped | lagging)) return false;
		const { pitchX, pitchY, cellWidth, cellHeight } = this.layout;
		const left = this.x + firstBit(stepped | lagging) * pitchX;
		const right = this.x + lastBit(stepped | lagging) * pitchX + cellWidth;
		const top = this.y + row * pitchY;
		if (!lagging) box.set(left, top, right, top + cellHeight);
		else {
			const { lagX, lagY } = this;
			box.set(left - Math.max(lagX, 0), top - lagY, right - Math.min(lagX, 0), top + cellHeight);
		}
		return true;
	}
}
