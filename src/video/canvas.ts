import { colors } from "../../resources/palette";
import { frozen } from "../game/frozen";
import { FIELD } from "../game/units";
import type { Bitmap, Display, Poco } from "./display";
import { paintPage, same, type Item, type Page } from "./page";
import { Pen } from "./pen";
import { starfield } from "./starfield";

/** Something that can draw whatever it has inside a rectangle of the playfield. */
export interface Layer {
	paint(left: number, top: number, right: number, bottom: number): void;
}

export const BLANK: Page = frozen([]);

/** A large area goes out in bands this high, so that none can overflow Poco's display list. */
const BAND = 16;

/**
 * The screen. There is no frame buffer: to change something, ask for its rectangle to be painted
 * again, and every layer draws its share of that rectangle, from the stars up.
 */
export class Canvas {
	readonly #poco: Poco;
	/** From the screen's left edge to the playfield's. */
	readonly #offset: number;
	readonly #stars: Bitmap;
	/** The layers over the stars, bottom first. */
	scene: Layer | null = null;
	#page: Page = BLANK;
	overlay: Layer | null = null;
	readonly pen: Pen;
	readonly display: Display;

	constructor(display: Display) {
		this.#poco = display.poco;
		this.#offset = (display.poco.width - FIELD) >> 1;
		this.#stars = starfield(display);
		this.pen = new Pen(display);
		this.display = display;
	}

	repaint(left: number, top: number, right: number, bottom: number): void {
		const poco = this.#poco;
		const offset = this.#offset;
		const width = right - left;
		const height = bottom - top;
		poco.begin(left + offset, top, width, height);
		if (offset) poco.origin(offset, 0);
		poco.drawMonochrome(
			this.#stars,
			colors.star,
			colors.space,
			left,
			top,
			left,
			top,
			width,
			height,
		);
		this.scene?.paint(left, top, right, bottom);
		if (this.#page !== BLANK) paintPage(this.pen, this.#page, top, bottom);
		this.overlay?.paint(left, top, right, bottom);
		if (offset) poco.origin();
		poco.end();
	}

	/** For an area of any size, even one that leaves the playfield. */
	repaintArea(left: number, top: number, right: number, bottom: number): void {
		left = Math.max(0, left);
		right = Math.min(FIELD, right);
		bottom = Math.min(FIELD, bottom);
		for (let y = Math.max(0, top); y < bottom && left < right; y += BAND) {
			this.repaint(left, y, right, Math.min(bottom, y + BAND));
		}
	}

	/** Replaces all that is shown. */
	cut(scene: Layer | null, page: Page): void {
		this.scene = scene;
		this.#page = page;
		this.repaintArea(0, 0, FIELD, FIELD);
	}

	/** Shows another page, and repaints the items that differ. */
	show(page: Page): void {
		const old = this.#page;
		if (page === old) return;
		this.#page = page;
		this.#repaintMissing(old, page);
		this.#repaintMissing(page, old);
	}

	/** Fills what the playfield leaves of a larger screen, with `strip` in the space below it. */
	paintSurround(strip: Page): void {
		const poco = this.#poco;
		const side = this.#offset;
		if (side) {
			this.#fill(0, 0, side, poco.height, BLANK);
			this.#fill(side + FIELD, 0, poco.width - side - FIELD, poco.height, BLANK);
		}
		if (poco.height > FIELD) this.#fill(side, FIELD, FIELD, poco.height - FIELD, strip);
	}

	#fill(x: number, y: number, width: number, height: number, page: Page): void {
		const poco = this.#poco;
		poco.begin(x, y, width, height);
		poco.fillRectangle(colors.bezel, x, y, width, height);
		poco.origin(x, 0);
		paintPage(this.pen, page, y, y + height);
		poco.origin();
		poco.end();
	}

	#repaintMissing(page: Page, other: Page): void {
		let done: Item | null = null;
		for (let i = 0; i < page.length; i++) {
			const item = page[i];
			if (i < other.length && same(item, other[i])) continue;
			// What stands on a panel has just been painted with it.
			if (done && contains(done, item)) continue;
			this.repaintArea(item.x, item.y, item.x + item.width, item.y + item.height);
			done = item;
		}
	}
}

function contains(outer: Item, inner: Item): boolean {
	const across = outer.x <= inner.x && inner.x + inner.width <= outer.x + outer.width;
	return across && outer.y <= inner.y && inner.y + inner.height <= outer.y + outer.height;
}
