// Turns the font's text art into rows of bits. On XS this runs when the app is linked.
import { frozen } from "../frozen";
import { maskOf, scaleLines, splitFrames } from "./sprite";

/** The font at one size. */
export interface Face {
	readonly width: number;
	readonly height: number;
	/** From one character to the next. */
	readonly advance: number;
	/** Glyph under glyph, with each row padded to whole bytes. */
	readonly bytes: readonly number[];
	/** By ASCII code: which glyph, or -1 for a space. */
	readonly glyphs: readonly number[];
}

/** `only` keeps a large size from filling RAM with letters that it will never show. */
export function face(art: Readonly<Record<string, string>>, scale: number, only?: string): Face {
	const characters: string[] = [];
	const bytes: number[] = [];
	let [width, height] = [0, 0];
	for (const [names, block] of Object.entries(art)) {
		splitFrames(block).forEach((glyph, index) => {
			if (only && !only.includes(names[index])) return;
			const lines = scaleLines(glyph, scale);
			[width, height] = [lines[0].length, lines.length];
			characters.push(names[index]);
			for (const line of lines) {
				for (let x = 0; x < width; x += 8) bytes.push((maskOf(line, "#") >>> (24 - x)) & 0xff);
			}
		});
	}
	const glyphs: number[] = [];
	for (let code = 0; code < 128; code++) {
		const character = String.fromCharCode(code > 96 && code < 123 ? code - 32 : code);
		const glyph = characters.indexOf(character);
		glyphs.push(glyph < 0 && character !== " " ? characters.indexOf("?") : glyph);
	}
	return frozen({ width, height, advance: width + scale, bytes, glyphs });
}

export function widthOf(characters: number, face: Face): number {
	return characters ? (characters - 1) * face.advance + face.width : 0;
}
