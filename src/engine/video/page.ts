// Menus and banners, as lists of things to show. layout.ts makes them.
import type { Box } from "./box";
import type { Color } from "./display";
import type { Pen } from "./pen";
import type { Sprite } from "./sprite";
import type { Face } from "./typeface";

export interface Item {
	readonly x: number;
	readonly y: number;
	readonly width: number;
	readonly height: number;
	readonly color: Color;
	/** Text, a sprite, or the colour inside a panel whose border is `color`. */
	readonly content: string | Sprite | Color;
	/** Of the text. On XS, asking a string for its length allocates. */
	readonly face?: Face;
	readonly length?: number;
}

/** Later items are drawn over earlier ones. */
export type Page = readonly Item[];

export function same(a: Item, b: Item): boolean {
	if (a === b) return true;
	const samePlace = a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
	return samePlace && a.color === b.color && a.content === b.content;
}

export function paintPage(pen: Pen, page: Page, { left, top, right, bottom }: Box): void {
	for (let i = 0; i < page.length; i++) {
		const item = page[i];
		if (item.y >= bottom || item.y + item.height <= top) continue;
		if (item.x >= right || item.x + item.width <= left) continue;
		const { x, y, color, content } = item;
		if (typeof content === "string") {
			pen.text(content, item.length as number, item.face as Face, color, x, y);
		} else if (typeof content === "object") {
			pen.sprite(content, x, y);
		} else {
			pen.fill(color, x, y, item.width, item.height);
			pen.fill(content, x + 1, y + 1, item.width - 2, item.height - 2);
		}
	}
}
