import type { Field } from "../field";
import { frozen } from "../frozen";
import { Box } from "./box";
import { Canvas, type Area, type Scene } from "./canvas";
import { paintPage, same, type Item, type Page } from "./page";
import type { Pen } from "./pen";

export const BLANK: Page = frozen([]);

/** Going through a page for one more rectangle takes about as long as sending so many pixels. */
const SPARE_PIXELS = 1200;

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
	readonly #soiled = new Box();

	constructor(pen: Pen, area: Area, background: Scene) {
		this.canvas = new Canvas(pen, area, background, this);
	}

	get scene(): Scene | null {
		return this.#scene;
	}

	paint(box: Box): void {
		this.#scene?.paint(box);
		if (this.#page !== BLANK) paintPage(this.canvas.pen, this.#page, box);
		this.overlay?.paint(box);
	}

	/** Replaces all that is shown. */
	cut(scene: Scene | null, page: Page): void {
		this.#scene = scene;
		this.#page = page;
		this.canvas.repaintAll();
	}

	/** Lets go of what is shown, so that its memory is free for what the next `cut` will show. */
	release(): void {
		this.#scene = null;
		this.#page = BLANK;
	}

	/** Shows another page, and repaints the items that differ. */
	show(page: Page): void {
		const old = this.#page;
		if (page === old) return;
		this.#page = page;
		for (let i = 0; i < old.length || i < page.length; i++) {
			if (i < old.length && !isKept(old, i, page)) this.#soil(old[i]);
			if (i < page.length && !isKept(page, i, old)) this.#soil(page[i]);
		}
		this.#repaintSoiled();
	}

	/** Items that stand close together, as a table's do, go out in one rectangle. */
	#soil({ x, y, width, height }: Item): void {
		const box = this.#soiled;
		const left = Math.min(box.left, x);
		const top = Math.min(box.top, y);
		const right = Math.max(box.right, x + width);
		const bottom = Math.max(box.bottom, y + height);
		const area = (box.right - box.left) * (box.bottom - box.top);
		if (area && (right - left) * (bottom - top) <= area + width * height + SPARE_PIXELS) {
			box.set(left, top, right, bottom);
		} else {
			this.#repaintSoiled();
			box.set(x, y, x + width, y + height);
		}
	}

	#repaintSoiled(): void {
		this.canvas.repaintBox(this.#soiled);
		this.#soiled.set(0, 0, 0, 0);
	}
}

/** After a part that has grown or shrunk, two pages line up from their ends. */
function isKept(page: Page, index: number, other: Page): boolean {
	const fromEnd = index + other.length - page.length;
	if (index < other.length && same(page[index], other[index])) return true;
	return fromEnd >= 0 && same(page[index], other[fromEnd]);
}
