// Menus and banners, as lists of things to show. The canvas works out what changed.
import { smallFace } from "../../../resources/font";
import { colors } from "../../../resources/palette";
import { FIELD } from "../field";
import type { Color } from "./display";
import type { Pen } from "./pen";
import type { Sprite } from "./sprite";
import { widthOf, type Face } from "./typeface";

export interface Item {
	readonly x: number;
	readonly y: number;
	readonly width: number;
	readonly height: number;
	readonly color: Color;
	/** Text, a sprite, or null for a panel with a border of `color`. */
	readonly content: string | Sprite | null;
	readonly face: Face;
	/** Of the text. */
	readonly length: number;
}

/** Later items are drawn over earlier ones. */
export type Page = readonly Item[];

interface LabelOptions {
	readonly face?: Face;
	/** The left edge, or the right. With neither it is centred. */
	readonly x?: number;
	readonly right?: number;
}

export function label(text: string, y: number, color: Color, options: LabelOptions = {}): Item {
	const face = options.face ?? smallFace;
	const content = text.slice(0, (FIELD / face.advance) | 0);
	const width = widthOf(content.length, face);
	const x =
		options.x ?? (options.right === undefined ? (FIELD - width) >> 1 : options.right - width);
	return { x, y, width, height: face.height, color, content, face, length: content.length };
}

export function picture(sprite: Sprite, centreX: number, y: number): Item {
	const { width, height, color } = sprite;
	return {
		x: centreX - (width >> 1),
		y,
		width,
		height,
		color,
		content: sprite,
		face: smallFace,
		length: 0,
	};
}

/** Centred, unless `x` is given. */
export function panel(y: number, width: number, height: number, color: Color, x?: number): Item {
	return {
		x: x ?? (FIELD - width) >> 1,
		y,
		width,
		height,
		color,
		content: null,
		face: smallFace,
		length: 0,
	};
}

export function same(a: Item, b: Item): boolean {
	const samePlace = a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
	return samePlace && a.color === b.color && a.content === b.content;
}

export function paintPage(pen: Pen, page: Page, top: number, bottom: number): void {
	for (let i = 0; i < page.length; i++) {
		const item = page[i];
		if (item.y >= bottom || item.y + item.height <= top) continue;
		const { x, y, color, content } = item;
		if (typeof content === "string") {
			pen.text(content, item.length, item.face, color, x, y);
		} else if (content) {
			pen.sprite(content, x, y);
		} else {
			pen.poco.fillRectangle(color, x, y, item.width, item.height);
			pen.poco.fillRectangle(colors.panel, x + 1, y + 1, item.width - 2, item.height - 2);
		}
	}
}
