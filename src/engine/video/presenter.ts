import type { Field } from "../field";
import { frozen } from "../frozen";
import type { Box } from "./box";
import { Canvas, type Area, type Scene } from "./canvas";
import { paintPage, same, type Item, type Page } from "./page";
import type { Pen } from "./pen";

export const BLANK: Page = frozen([]);

/** A field stands at the top of a larger screen, in the middle. */
export function placeOf(field: Field, screenWidth: number): Area {
	return { x: (screenWidth - field.width) >> 1, y: 0, width: field.width, height: field.height };
}

/** Stacks three things on a canvas: a game's scene, a page of text, and an overlay. */
export class Presenter implements Scene {
	readonly canvas: Canvas;
	/** It is painted over everything, in the rectangles that are painted from now on. */
	overlay: Scene | null = null;
	#scene: Scene | null = null;
	#page: Page = BLANK;

	constructor(pen: Pen, area: Area, background: Scene) {
		this.canvas = new Canvas(pen, area, background, this);
	}

	get scene(): Scene | null {
		return this.#scene;
	}

	paint(box: Box): void {
		this.#scene?.paint(box);
		if (this.#page !== BLANK) paintPage(this.canvas.pen, this.#page, box.top, box.bottom);
		this.overlay?.paint(box);
	}

	/** Replaces all that is shown. */
	cut(scene: Scene | null, page: Page): void {
		this.#scene = scene;
		this.#page = page;
		this.canvas.repaintAll();
	}

	/** Shows another page, and repaints the items that differ. */
	show(page: Page): void {
		const old = this.#page;
		if (page === old) return;
		this.#page = page;
		this.#repaintMissing(old, page);
		this.#repaintMissing(page, old);
	}

	#repaintMissing(page: Page, other: Page): void {
		let done: Item | null = null;
		for (let i = 0; i < page.length; i++) {
			const item = page[i];
			if (i < other.length && same(item, other[i])) continue;
			// What stands on a panel has just been painted with it.
			if (done && contains(done, item)) continue;
			this.canvas.repaint(item.x, item.y, item.x + item.width, item.y + item.height);
			done = item;
		}
	}
}

function contains(outer: Item, inner: Item): boolean {
	const across = outer.x <= inner.x && inner.x + inner.width <= outer.x + outer.width;
	return across && outer.y <= inner.y && inner.y + inner.height <= outer.y + outer.height;
}
