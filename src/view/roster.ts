import type { Pen } from "../engine/video/pen";
import type { Sprite } from "../engine/video/sprite";
import type { Formation } from "../game/formation";
import type { AlienKind } from "../game/layout";

/** A living alien, and its place in the grid in pixels. */
class Member {
	frames!: readonly Sprite[];
	x = 0;
	y = 0;
	readonly next: Member | null;

	constructor(next: Member | null) {
		this.next = next;
	}
}

/** A stretch of the chain, up to but not including `end`. */
export class Rank {
	first: Member | null = null;
	end: Member | null = null;
}

/**
 * The living aliens as a chain, for drawing all of them or a whole row. A gliding formation needs
 * that in most frames, and the chain costs half as much as looking each one up in the grid.
 */
export class Roster {
	#listed = -1;
	readonly #formation: Formation;
	readonly #pen: Pen;
	readonly everyone = new Rank();
	readonly rows: readonly Rank[];

	constructor(formation: Formation, pen: Pen, size: number) {
		this.rows = formation.alive.map(() => new Rank());
		this.#formation = formation;
		this.#pen = pen;
		while (size--) this.everyone.first = new Member(this.everyone.first);
	}

	paint(rank: Rank): void {
		const formation = this.#formation;
		if (formation.roster !== this.#listed) this.#list();
		const poco = this.#pen.poco;
		const atlas = this.#pen.atlas;
		const frame = formation.frame;
		const end = rank.end;
		let alien = rank.first as Member;
		let it: Sprite | null;
		if (alien === end) return;
		poco.origin(formation.x >> 16, formation.y >> 16);
		do {
			it = alien.frames[frame];
			// prettier-ignore
			do poco.drawMonochrome(atlas, it.color, undefined, alien.x, alien.y, 0, it.atlasY, it.width, it.height);
			while ((it = it.over));
		} while ((alien = alien.next as Member) !== end);
		poco.origin();
	}

	#list(): void {
		const { alive, cells, layout, roster } = this.#formation;
		let member = this.everyone.first as Member;
		let kind: AlienKind;
		for (let row = 0; row < layout.rows; row++) {
			const kinds = cells[row];
			const y = row * layout.pitchY;
			let columns = alive[row];
			let column = 0;
			this.rows[row].first = member;
			for (; columns; columns >>= 1, column++) {
				if (!(columns & 1)) continue;
				kind = kinds[column] as AlienKind;
				member.frames = kind.frames;
				member.x = column * layout.pitchX + kind.inset;
				member.y = y;
				member = member.next as Member;
			}
			this.rows[row].end = member;
		}
		this.everyone.end = member;
		this.#listed = roster;
	}
}
