import { largeFace, logoFace, smallFace } from "../../../resources/font";
import { atlas } from "../../../resources/sprites";
import type { Bitmap, Color, Display, Poco } from "./display";
import { MAX_SPRITE_WIDTH, type Sprite } from "./sprite";
import type { Face } from "./typeface";

const QUESTION_MARK = 63;
const DIGIT_ZERO = 48;
// On XS `text.charCodeAt(i)` wraps the text in a new object, and `charCodeAt.call` wraps the built-in.
// Naming `Function` here would link 80 KB of parser.
const { charCodeAt } = String.prototype;
const codeAt = charCodeAt.call.bind(charCodeAt) as (text: string, index: number) => number;

// Poco forces a collection after drawing from an ArrayBuffer, which can move; this kind cannot.
function sharedBytes(length: number): SharedArrayBuffer {
	// Poco reads whole words.
	return new SharedArrayBuffer((length + 3) & ~3);
}

function spriteBitmap(display: Display): Bitmap {
	const buffer = sharedBytes(4 * atlas.length);
	const view = new DataView(buffer);
	atlas.forEach((row, y) => view.setInt32(4 * y, row));
	return display.monochrome(MAX_SPRITE_WIDTH, atlas.length, buffer);
}

export function faceBitmap(display: Display, face: Face): Bitmap {
	const buffer = sharedBytes(face.bytes.length);
	new Uint8Array(buffer).set(face.bytes);
	return display.monochrome(face.width, face.bytes.length / ((face.width + 7) >> 3), buffer);
}

/** Draws sprites, text and numbers inside a rectangle that the canvas has begun. */
export class Pen {
	readonly poco: Poco;
	/** Every sprite's layers, one under another. */
	readonly atlas: Bitmap;
	readonly #faces: readonly Face[] = [smallFace, largeFace, logoFace];
	readonly #glyphs: readonly Bitmap[];

	constructor(display: Display) {
		this.poco = display.poco;
		this.atlas = spriteBitmap(display);
		this.#glyphs = this.#faces.map((face) => faceBitmap(display, face));
	}

	sprite(sprite: Sprite, x: number, y: number): void {
		const { width, height } = sprite;
		for (let layer: Sprite | null = sprite; layer; layer = layer.over) {
			this.poco.drawMonochrome(
				this.atlas,
				layer.color,
				undefined,
				x,
				y,
				0,
				layer.atlasY,
				width,
				height,
			);
		}
	}

	/** The first `length` characters of it. */
	text(text: string, length: number, face: Face, color: Color, x: number, y: number): void {
		const bitmap = this.#glyphs[this.#faces.indexOf(face)];
		const { width, height, advance, glyphs } = face;
		for (let i = 0; i < length; i++, x += advance) {
			const glyph = glyphs[codeAt(text, i)] ?? glyphs[QUESTION_MARK];
			if (glyph < 0) continue;
			this.poco.drawMonochrome(bitmap, color, undefined, x, y, 0, glyph * height, width, height);
		}
	}

	/** The last `digits` digits, in the small face. It builds no string, so play may use it. */
	number(value: number, digits: number, color: Color, x: number, y: number): void {
		const { width, height, advance, glyphs } = smallFace;
		while (digits--) {
			const top = glyphs[DIGIT_ZERO + (value % 10)] * height;
			const left = x + digits * advance;
			this.poco.drawMonochrome(this.#glyphs[0], color, undefined, left, y, 0, top, width, height);
			value = (value / 10) | 0;
		}
	}
}

export function digitsIn(value: number): number {
	let digits = 1;
	for (let limit = 10; value >= limit; limit *= 10) digits++;
	return digits;
}
