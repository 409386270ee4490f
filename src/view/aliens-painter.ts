import { colors } from "../../resources/palette";
import { quotient, toInt } from "../engine/fixed";
import type { Box } from "../engine/video/box";
import type { Pen } from "../engine/video/pen";
import type { Formation } from "../game/formation";
import type { AlienKind } from "../game/layout";

const SHIELD_HEIGHT = 2;

/** Paints the aliens in a box. The box leads straight to its cells, so no other alien is looked at. */
export class AliensPainter {
	/** Those of one row that are white for a moment, after a hit on their armour. */
	flashRow = 0;
	flashColumns = 0;
	readonly #formation: Formation;
	readonly #pen: Pen;

	constructor(formation: Formation, pen: Pen) {
		this.#formation = formation;
		this.#pen = pen;
	}

	paint(box: Box): void {
		const formation = this.#formation;
		const columns = formation.columnsBetween(box.left, box.right);
		if (!columns) return;
		const layout = formation.layout;
		const x = toInt(formation.x);
		const top = toInt(formation.y);
		let row = Math.max(
			0,
			quotient(box.top - top - layout.cellHeight + layout.pitchY, layout.pitchY),
		);
		let y = top + row * layout.pitchY;
		for (; row < layout.rows && y - formation.lagY < box.bottom; row++, y += layout.pitchY) {
			const here = formation.alive[row] & columns;
			const lagging = formation.lagging[row] & here;
			if (here !== lagging) this.#paintRow(row, here ^ lagging, x, y, formation.frame);
			if (lagging) {
				this.#paintRow(row, lagging, x - formation.lagX, y - formation.lagY, formation.frame ^ 1);
			}
		}
	}

	#paintRow(row: number, columns: number, x: number, y: number, frame: number): void {
		const formation = this.#formation;
		const kinds = formation.cells[row] as readonly AlienKind[];
		const pitch = formation.layout.pitchX;
		const flashing = row === this.flashRow ? this.flashColumns : 0;
		const marked = flashing | formation.lit[row] | formation.shielded[row];
		let column: number;
		let kind: AlienKind;
		while (columns) {
			column = 31 - Math.clz32(columns);
			columns ^= 1 << column;
			kind = kinds[column];
			const left = x + column * pitch + kind.inset;
			if (kind.hits === 1 && !((marked >> column) & 1))
				this.#pen.sprite(kind.frames[frame], left, y);
			else this.#paintSpecial(row, column, left, y, frame);
		}
	}

	/** One with armour, a shield or a warning. */
	#paintSpecial(row: number, column: number, x: number, y: number, frame: number): void {
		const formation = this.#formation;
		const sprite = (formation.cells[row][column] as AlienKind).frames[frame];
		const flashes = row === this.flashRow && (this.flashColumns >> column) & 1;
		this.#pen.sprite(sprite, x, y, flashes ? colors.white : formation.colorAt(row, column));
		if (!((formation.shielded[row] >> column) & 1)) return;
		const top = y + formation.layout.cellHeight - SHIELD_HEIGHT;
		this.#pen.fill(colors.cyan, x, top, sprite.width, SHIELD_HEIGHT);
	}
}
