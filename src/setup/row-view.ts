import type * as Piu from "piu/MC";
import { colors } from "../../resources/palette";
import { Lettering, type Font } from "./lettering";
import type { Row } from "./page";

const PADDING = 8;
/** A tap within one of these of the right end raises a number, and within two lowers it. */
const ARROW_REACH = 44;

export interface RowStyle {
	readonly small: Font;
	readonly large: Font;
	/** Its states are plain, chosen, and being adjusted. */
	readonly skin: Piu.Skin;
	readonly height: number;
}

/** One row of a page, and the taps on it. */
export class RowView {
	readonly container: Piu.Container;
	readonly #label: Lettering;
	readonly #value: Lettering;
	readonly #detail: Lettering | undefined;
	readonly #warning: Lettering | undefined;
	readonly #onTap: (step: number) => void;

	constructor(row: Row, { small, large, skin, height }: RowStyle, onTap: (step: number) => void) {
		const sides = { left: PADDING, right: PADDING };
		const firstLine = { ...sides, top: 0, height: height - 2 };
		this.#label = new Lettering(large, "left", firstLine);
		this.#value = new Lettering(large, "right", firstLine);
		if (row.detail) {
			this.#detail = new Lettering(small, "left", { ...sides, top: height - 2, height: 7 });
			this.#warning = new Lettering(small, "left", { ...sides, top: height + 10, height: 7 });
		}
		this.#onTap = onTap;
		this.container = new Container(null, {
			left: 7,
			right: 7,
			top: 2,
			height: (row.detail ? 2 * height : height) - 2,
			skin,
			active: !!(row.take ?? row.adjust),
			behavior: this,
			contents: [this.#label, this.#value, this.#detail, this.#warning].flatMap(
				(lettering) => lettering?.port ?? [],
			),
		});
	}

	show(row: Row, chosen: boolean, adjusting: boolean): void {
		const { label, value = "", detail = "", warning = "" } = row;
		this.container.state = adjusting ? 2 : chosen ? 1 : 0;
		this.#label.set(label, chosen || detail ? colors.white : colors.grey);
		this.#value.set(
			row.adjust ? `< ${value.padStart(2)} >` : value,
			adjusting ? colors.yellow : row.on ? colors.green : colors.cyan,
		);
		this.#detail?.set(detail, colors.grey);
		this.#warning?.set(warning, colors.orange);
	}

	onTouchEnded(container: Piu.Container, _id: number, x: number, y: number): void {
		if (!container.hit(x, y)) return;
		const fromRight = container.x + container.width - x;
		this.#onTap(fromRight < ARROW_REACH ? 1 : fromRight < 2 * ARROW_REACH ? -1 : 0);
	}
}
