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
	readonly bytes: ArrayBuffer;
	/** By ASCII code: which glyph, or -1 for a space. */
	readonly glyphs: readonly number[];
}

/** Each key names the glyphs that are drawn under it, side by side. */
export type FontArt = Readonly<Record<string, string>>;

/** The lines of each character. Of two with one name, the later counts. */
function glyphsOf(art: FontArt): Record<string, string[]> {
	const glyphs: Record<string, string[]> = {};
	let size: string | undefined;
	for (const [names, block] of Object.entries(art)) {
		const drawn = splitFrames(block);
		if (drawn.length !== names.length) {
			throw new Error(`glyphs "${names}": ${drawn.length} are drawn, for ${names.length} names`);
		}
		drawn.forEach((lines, index) => {
			const own = `${lines[0].length}x${lines.length}`;
			size ??= own;
			if (own !== size) throw new Error(`glyph "${names[index]}": is ${own}, the others ${size}`);
			glyphs[names[index]] = lines;
		});
	}
	return glyphs;
}

function capital(code: number): string {
	return String.fromCharCode(code > 96 && code < 123 ? code - 32 : code);
}

/** `only` keeps a large size from filling RAM with letters that it will never show. */
export function face(art: FontArt, scale: number, only?: string): Face {
	const drawn = glyphsOf(art);
	const wanted = only ? Array.from(only, (letter) => capital(letter.charCodeAt(0))) : [];
	const lacking = wanted.find((letter) => letter !== " " && !drawn[letter]);
	if (lacking) throw new Error(`"${only}": the font has no glyph for "${lacking}"`);

	const characters = Object.keys(drawn).filter((letter) => !only || wanted.includes(letter));
	const lines = characters.flatMap((letter) => scaleLines(drawn[letter], scale));
	const width = lines[0].length;
	const bytes: number[] = [];
	for (const line of lines) {
		for (let x = 0; x < width; x += 8) bytes.push((maskOf(line, "#") >>> (24 - x)) & 0xff);
	}
	const glyphs: number[] = [];
	for (let code = 0; code < 128; code++) {
		const glyph = characters.indexOf(capital(code));
		glyphs.push(glyph < 0 && capital(code) !== " " ? characters.indexOf("?") : glyph);
	}
	const height = (lines.length / characters.length) | 0;
	// In flash a number in an array takes 16 bytes.
	const { buffer } = new Uint8Array(bytes);
	return frozen({ width, height, advance: width + scale, bytes: buffer, glyphs });
}

export function widthOf(characters: number, face: Face): number {
	return characters ? (characters - 1) * face.advance + face.width : 0;
}
