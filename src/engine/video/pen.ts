import { codeAt } from "../code-at";
import { quotient } from "../fixed";
import type { Bitmap, Color, Display, Poco } from "./display";
import { MAX_SPRITE_WIDTH, type Layer, type Sheet, type Sprite } from "./sprite";
import type { Face } from "./typeface";

const QUESTION_MARK = 63;
const DIGIT_ZERO = 48;

function bitmapOf(display: Display, width: number, rows: ArrayBuffer): Bitmap {
	const bytes = new Uint8Array(rows);
	// Poco forces a collection after drawing from an ArrayBuffer, which can move; this kind cannot.
	// It reads whole words.
	const buffer = new SharedArrayBuffer((bytes.length + 3) & ~3);
	new Uint8Array(buffer).set(bytes);
	return display.monochrome(width, quotient(bytes.length, (width + 7) >> 3), buffer);
}

export function faceBitmap(display: Display, face: Face): Bitmap {
	return bitmapOf(display, face.width, face.bytes);
}

function isFace(art: Sheet | Face): art is Face {
	return "glyphs" in art;
}

/** Draws sprites, text and numbers, while a canvas is painting a box. */
export class Pen {
	readonly poco: Poco;
	readonly display: Display;
	/** If set, it gives every sprite its one colour, by the row of its middle. */
	filter: ((y: number) => Color) | null = null;
	/** The art that has been drawn or loaded, and its bitmaps. Other art takes no RAM. */
	#arts: (Sheet | Face)[] = [];
	#bitmaps: Bitmap[] = [];

	constructor(display: Display) {
		this.poco = display.poco;
		this.display = display;
	}

	/** Readies this art, so that drawing it allocates nothing, and lets go of all other art. */
	load(sheets: readonly Sheet[], faces: readonly Face[]): void {
		const arts = [...sheets, ...faces].filter((art, at, all) => all.indexOf(art) === at);
		this.#bitmaps = arts.map((art) => this.#bitmaps[this.#arts.indexOf(art)] ?? this.#make(art));
		this.#arts = arts;
	}

	fill(color: Color, x: number, y: number, width: number, height: number): void {
		this.poco.fillRectangle(color, x, y, width, height);
	}

	/** `color` is for its bottom layer. */
	sprite(sprite: Sprite, x: number, y: number, color: Color = sprite.color): void {
		const atlas = this.#bitmaps[this.#arts.indexOf(sprite.sheet)] ?? this.#add(sprite.sheet);
		let layer: Layer | null = sprite;
		if (this.filter) color = this.filter(y + (sprite.height >> 1));
		for (;;) {
			this.poco.drawMonochrome(
				atlas,
				color,
				undefined,
				x,
				y,
				layer.atlasX,
				layer.atlasY,
				sprite.width,
				sprite.height,
			);
			layer = layer.over;
			if (!layer) return;
			if (!this.filter) color = layer.color;
		}
	}

	/** A row of the same sprite: one at `x + n * pitch` for each bit n that is set in `places`. */
	stamp(sprite: Sprite, color: Color, x: number, y: number, pitch: number, places: number): void {
		const atlas = this.#bitmaps[this.#arts.indexOf(sprite.sheet)] ?? this.#add(sprite.sheet);
		if (this.filter) color = this.filter(y + (sprite.height >> 1));
		const first = 31 - Math.clz32(places & -places);
		for (let layer: Layer | null = sprite; layer; layer = layer.over) {
			if (layer !== sprite && !this.filter) color = layer.color;
			for (let rest = places >> first, left = x + first * pitch; rest; rest >>= 1, left += pitch) {
				if (!(rest & 1)) continue;
				this.poco.drawMonochrome(
					atlas,
					color,
					undefined,
					left,
					y,
					layer.atlasX,
					layer.atlasY,
					sprite.width,
					sprite.height,
				);
			}
		}
	}

	/** The first `length` characters of it. */
	text(text: string, length: number, face: Face, color: Color, x: number, y: number): void {
		const bitmap = this.#bitmaps[this.#arts.indexOf(face)] ?? this.#add(face);
		const { width, height, advance, glyphs } = face;
		for (let i = 0; i < length; i++, x += advance) {
			const glyph = glyphs[codeAt(text, i)] ?? glyphs[QUESTION_MARK];
			if (glyph < 0) continue;
			this.poco.drawMonochrome(bitmap, color, undefined, x, y, 0, glyph * height, width, height);
		}
	}

	/** The last `digits` digits. It builds no string, so play may use it. */
	number(value: number, digits: number, face: Face, color: Color, x: number, y: number): void {
		const bitmap = this.#bitmaps[this.#arts.indexOf(face)] ?? this.#add(face);
		const { width, height, advance, glyphs } = face;
		for (let place = digits - 1; place >= 0; place--) {
			const top = glyphs[DIGIT_ZERO + (value % 10)] * height;
			const left = x + place * advance;
			this.poco.drawMonochrome(bitmap, color, undefined, left, y, 0, top, width, height);
			value = quotient(value, 10);
		}
	}

	#add(art: Sheet | Face): Bitmap {
		const bitmap = this.#make(art);
		this.#arts.push(art);
		this.#bitmaps.push(bitmap);
		return bitmap;
	}

	#make(art: Sheet | Face): Bitmap {
		if (isFace(art)) return faceBitmap(this.display, art);
		return bitmapOf(this.display, MAX_SPRITE_WIDTH, art.atlas);
	}
}

export function digitsIn(value: number): number {
	let digits = 1;
	for (let limit = 10; value >= limit; limit *= 10) digits++;
	return digits;
}
