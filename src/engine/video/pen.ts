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

/** The bitmaps of some art. Each is made when it is first wanted, so unused art takes no RAM. */
class Bitmaps<Art> {
	#arts: Art[] = [];
	#bitmaps: Bitmap[] = [];
	readonly #make: (art: Art) => Bitmap;

	constructor(make: (art: Art) => Bitmap) {
		this.#make = make;
	}

	of(art: Art): Bitmap {
		const index = this.#arts.indexOf(art);
		if (index >= 0) return this.#bitmaps[index];
		const bitmap = this.#make(art);
		this.#arts.push(art);
		this.#bitmaps.push(bitmap);
		return bitmap;
	}

	keepOnly(arts: readonly Art[]): void {
		this.#bitmaps = arts.map((art) => this.of(art));
		this.#arts = arts.slice();
	}
}

/** Draws sprites, text and numbers, while a canvas is painting a box. */
export class Pen {
	readonly poco: Poco;
	readonly display: Display;
	/** If set, it gives every sprite its one colour, by the row of its middle. */
	filter: ((y: number) => Color) | null = null;
	/** The last sheet drawn from, which is nearly always the next. */
	#sheet: Sheet | undefined;
	#atlas!: Bitmap;
	readonly #sheets: Bitmaps<Sheet>;
	readonly #faces: Bitmaps<Face>;

	constructor(display: Display) {
		this.poco = display.poco;
		this.display = display;
		this.#sheets = new Bitmaps((sheet) => bitmapOf(display, MAX_SPRITE_WIDTH, sheet.atlas));
		this.#faces = new Bitmaps((face) => faceBitmap(display, face));
	}

	/** Readies this art, so that drawing it allocates nothing, and lets go of all other sheets. */
	load(sheets: readonly Sheet[], faces: readonly Face[]): void {
		this.#sheet = undefined;
		this.#sheets.keepOnly(sheets.filter((sheet, at) => sheets.indexOf(sheet) === at));
		for (const face of faces) this.#faces.of(face);
	}

	fill(color: Color, x: number, y: number, width: number, height: number): void {
		this.poco.fillRectangle(color, x, y, width, height);
	}

	/** `color` is for its bottom layer. */
	sprite(sprite: Sprite, x: number, y: number, color: Color = sprite.color): void {
		if (sprite.sheet !== this.#sheet) this.#turnTo(sprite.sheet);
		let layer: Layer | null = sprite;
		if (this.filter) color = this.filter(y + (sprite.height >> 1));
		for (;;) {
			this.poco.drawMonochrome(
				this.#atlas,
				color,
				undefined,
				x,
				y,
				0,
				layer.atlasY,
				sprite.width,
				sprite.height,
			);
			layer = layer.over;
			if (!layer) return;
			if (!this.filter) color = layer.color;
		}
	}

	/** The first `length` characters of it. */
	text(text: string, length: number, face: Face, color: Color, x: number, y: number): void {
		const bitmap = this.#faces.of(face);
		const { width, height, advance, glyphs } = face;
		for (let i = 0; i < length; i++, x += advance) {
			const glyph = glyphs[codeAt(text, i)] ?? glyphs[QUESTION_MARK];
			if (glyph < 0) continue;
			this.poco.drawMonochrome(bitmap, color, undefined, x, y, 0, glyph * height, width, height);
		}
	}

	/** The last `digits` digits. It builds no string, so play may use it. */
	number(value: number, digits: number, face: Face, color: Color, x: number, y: number): void {
		const bitmap = this.#faces.of(face);
		const { width, height, advance, glyphs } = face;
		for (let place = digits - 1; place >= 0; place--) {
			const top = glyphs[DIGIT_ZERO + (value % 10)] * height;
			const left = x + place * advance;
			this.poco.drawMonochrome(bitmap, color, undefined, left, y, 0, top, width, height);
			value = quotient(value, 10);
		}
	}

	#turnTo(sheet: Sheet): void {
		this.#sheet = sheet;
		this.#atlas = this.#sheets.of(sheet);
	}
}

export function digitsIn(value: number): number {
	let digits = 1;
	for (let limit = 10; value >= limit; limit *= 10) digits++;
	return digits;
}
