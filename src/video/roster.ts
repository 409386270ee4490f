import type { Formation } from "../game/formation";
import type { AlienKind } from "../game/layout";
import type { Sprite } from "../game/sprite";
import type { Pen } from "./pen";

/** A living alien, and its place in the grid in pixels. */
class Member {
	frames!: readonly Sprite[];
	x = 0;
	y = 0;
	next: Member | null = null;
}

/**
 * The living aliens as a chain, for drawing all of them at once. A gliding formation needs that in
 * most frames, and the chain costs half as much as looking each one up in the grid.
 */
export class Roster {
	#first: Member | null = null;
	#listed = -1;
	readonly #formation: Formation;
	readonly #pen: Pen;
	readonly #members: Member[] = [];

	constructor(formation: Formation, pen: Pen, size: number) {
		this.#formation = formation;
		this.#pen = pen;
		while (size--) this.#members.push(new Member());
	}

	paint(): void {
		const formation = this.#formation;
		if (formation.roster !== this.#listed) this.#list();
		const poco = this.#pen.poco;
		const atlas = this.#pen.atlas;
		const x = formation.x >> 16;
		const y = formation.y >> 16;
		const frame = formation.frame;
		let it: Sprite | null;
		let alien = this.#first;
		for (; alien; alien = alien.next) {
			it = alien.frames[frame];
			// prettier-ignore
			do poco.drawMonochrome(atlas, it.color, undefined, x + alien.x, y + alien.y, 0, it.atlasY, it.width, it.height);
			while ((it = it.over));
		}
	}

	#list(): void {
		const { alive, cells, layout, roster } = this.#formation;
		let count = 0;
		this.#listed = roster;
		this.#first = null;
		for (let row = 0; row < layout.rows; row++) {
			let column = layout.columns;
			while (column--) {
				if (!((alive[row] >> column) & 1)) continue;
				const kind = cells[row][column] as AlienKind;
				const member = this.#members[count++];
				member.frames = kind.frames;
				member.x = column * layout.pitchX + kind.inset;
				member.y = row * layout.pitchY;
				member.next = this.#first;
				this.#first = member;
			}
		}
	}
}
