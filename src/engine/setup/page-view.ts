import type * as Piu from "piu/MC";
import { largeFace, smallFace } from "../../../resources/font";
import { colors } from "../../../resources/palette";
import type { Display } from "../video/display";
import { Font, ink, Lettering } from "./lettering";
import type { Scene } from "./navigator";
import type { Page, Row } from "./page";
import { rowSkin, RowView, type RowStyle } from "./row-view";
import { EDGES, outlined, swatches, upArrow } from "./test-card";

const TITLE_HEIGHT = 30;
const HINT_HEIGHT = 28;
/** Rows share the room between the two, to be easy to tap, but grow no higher than this. */
const MAX_ROW_HEIGHT = 52;

/** Shows scenes in Piu's application: a title, the test card or not, the rows and a hint. */
export class PageView {
	readonly #style: RowStyle;
	readonly #onTap: (index: number, step: number) => void;
	readonly #column = new Column(null, EDGES);
	readonly #hint: Lettering;
	/** Between the title and the hint. */
	readonly #room: number;
	#page: Page | undefined;
	#rows: RowView[] = [];

	constructor(display: Display, onTap: (index: number, step: number) => void) {
		const small = new Font(display, smallFace);
		this.#style = { small, large: new Font(display, largeFace), skin: rowSkin() };
		this.#onTap = onTap;
		this.#room = display.poco.height - TITLE_HEIGHT - HINT_HEIGHT;
		const foot = { left: 8, right: 8, bottom: 2, height: HINT_HEIGHT - 2 };
		this.#hint = new Lettering(small, "centre", foot);
		application.add(this.#column);
		application.add(this.#hint.port);
	}

	show(scene: Scene): void {
		const { page, rows, chosen, adjusting, hint } = scene;
		if (page !== this.#page) this.#build(scene);
		rows.forEach((row, i) => this.#rows[i].show(row, i === chosen, i === chosen && adjusting));
		this.#hint.set(hint, colors.green);
	}

	#build({ page, rows }: Scene): void {
		const column = this.#column;
		// The old page goes first: the heap has no room for two.
		column.empty();
		this.#rows = [];
		this.#page = page;

		// A new skin has the whole screen painted again, as the panel needs after a correction.
		column.skin = outlined(ink(colors.space), ink(page.testCard ? colors.white : colors.space));
		column.add(this.#heading(page));
		const cardHeight = page.testCard ? this.#room >> 2 : 0;
		if (cardHeight) column.add(swatches(this.#style.small, cardHeight));
		share(this.#room - cardHeight, rows).forEach((height, i) => {
			this.#rows[i] = new RowView(rows[i], this.#style, height, (step) => this.#onTap(i, step));
			column.add(this.#rows[i].container);
		});
	}

	#heading({ title, testCard }: Page): Piu.Content {
		const { small, large } = this.#style;
		const lettering = new Lettering(large, "left", { ...EDGES, left: 15, top: 2 });
		const contents = [
			lettering.set(title, colors.yellow).port,
			...(testCard ? upArrow(small) : []),
		];
		return new Container(null, { left: 0, right: 0, height: TITLE_HEIGHT - 2, contents });
	}
}

/** A height for each row. One with both lines of small print gets a double share. */
function share(room: number, rows: readonly Row[]): number[] {
	const shares = rows.map((row) => (row.detail && row.warning !== undefined ? 2 : 1));
	const height = Math.min(MAX_ROW_HEIGHT, (room / shares.reduce((a: number, b) => a + b, 0)) | 0);
	return shares.map((count) => count * height);
}
