import { largeFace, smallFace } from "../../resources/font";
import { colors } from "../../resources/palette";
import type { Display } from "../video/display";
import { Font, ink, Lettering } from "./lettering";
import type { Scene } from "./navigator";
import type { Page } from "./page";
import { RowView, type RowStyle } from "./row-view";
import { EDGES, outlined, swatches, upArrow } from "./test-card";

const TITLE_HEIGHT = 30;
const HINT_HEIGHT = 28;
const MAX_ROWS = 7;

/** Shows scenes in Piu's application: a title, the test card or not, the rows and a hint. */
export class PageView {
	readonly #style: RowStyle;
	readonly #onTap: (index: number, step: number) => void;
	#page: Page | undefined;
	#rows: RowView[] = [];
	#hint: Lettering | undefined;

	constructor(display: Display, onTap: (index: number, step: number) => void) {
		const { bezel, panel, blue, yellow } = colors;
		this.#style = {
			small: new Font(display, smallFace),
			large: new Font(display, largeFace),
			skin: outlined([bezel, panel, panel].map(ink), [bezel, blue, yellow].map(ink)),
			height: ((display.poco.height - TITLE_HEIGHT - HINT_HEIGHT) / MAX_ROWS) | 0,
		};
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
		const { small, large, height } = style;
		const { testCard } = page;
		application.empty();
		this.#page = page;
		this.#rows = rows.map((row, i) => new RowView(row, style, (step) => this.#onTap(i, step)));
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
				...(testCard ? [swatches(small, 2 * height)] : []),
				...this.#rows.map((row) => row.container),
			],
		});
		const skin = outlined(ink(colors.space), ink(testCard ? colors.white : colors.space));
		application.add(new Container(null, { ...EDGES, skin, contents: [column, this.#hint.port] }));
	}
}
