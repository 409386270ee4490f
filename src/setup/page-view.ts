import { largeFace, smallFace } from "../../resources/font";
import { colors } from "../../resources/palette";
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
	/** Between the title and the hint. */
	readonly #room: number;
	readonly #onTap: (index: number, step: number) => void;
	#page: Page | undefined;
	#rows: RowView[] = [];
	#hint: Lettering | undefined;

	constructor(display: Display, onTap: (index: number, step: number) => void) {
		this.#style = {
			small: new Font(display, smallFace),
			large: new Font(display, largeFace),
			skin: rowSkin(),
		};
		this.#room = display.poco.height - TITLE_HEIGHT - HINT_HEIGHT;
		this.#onTap = onTap;
	}

	show(scene: Scene): void {
		const { page, rows, chosen, adjusting, hint } = scene;
		if (page !== this.#page) this.#build(scene);
		rows.forEach((row, i) => this.#rows[i].show(row, i === chosen, i === chosen && adjusting));
		this.#hint?.set(hint, colors.green);
	}

	/** This paints the whole screen again, as the panel needs after a correction. */
	#build({ page, rows }: Scene): void {
		const style = this.#style;
		const { small, large } = style;
		const { testCard } = page;
		// The old page goes first, so that the heap never has to hold two.
		application.empty();
		this.#rows = [];
		this.#page = page;

		const cardHeight = testCard ? this.#room >> 2 : 0;
		const heights = share(this.#room - cardHeight, rows);
		this.#rows = rows.map(
			(row, i) => new RowView(row, style, heights[i], (step) => this.#onTap(i, step)),
		);
		this.#hint = new Lettering(small, "centre", {
			left: 8,
			right: 8,
			bottom: 2,
			height: HINT_HEIGHT - 2,
		});

		const title = new Lettering(large, "left", { ...EDGES, left: 15, top: 2 });
		const heading = new Container(null, {
			left: 0,
			right: 0,
			height: TITLE_HEIGHT - 2,
			contents: [title.set(page.title, colors.yellow).port, ...(testCard ? upArrow(small) : [])],
		});
		const column = new Column(null, {
			...EDGES,
			contents: [
				heading,
				...(testCard ? [swatches(small, cardHeight)] : []),
				...this.#rows.map((row) => row.container),
			],
		});
		const skin = outlined(ink(colors.space), ink(testCard ? colors.white : colors.space));
		application.add(new Container(null, { ...EDGES, skin, contents: [column, this.#hint.port] }));
	}
}

/** A height for each row. One with both lines of small print gets a double share. */
function share(room: number, rows: readonly Row[]): number[] {
	const shares = rows.map((row) => (row.detail && row.warning !== undefined ? 2 : 1));
	const height = Math.min(MAX_ROW_HEIGHT, (room / shares.reduce((a: number, b) => a + b, 0)) | 0);
	return shares.map((count) => count * height);
}
