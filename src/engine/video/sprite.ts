// Turns text art into 1bpp layers. On XS this runs when the app is linked, so it costs no RAM.

/** The pixels of one ink. */
export interface Layer {
	readonly color: number;
	/** Where it stands in the sheet's atlas. */
	readonly atlasX: number;
	readonly atlasY: number;
	/** The next layer up. */
	readonly over: Layer | null;
}

/** One picture. It is its own bottom layer, which is the ink that it uses most. */
export interface Sprite extends Layer {
	readonly width: number;
	readonly height: number;
	/** The bottom layer, as a mask for each row. Bit 31 is the leftmost pixel. */
	readonly rows: readonly number[];
	readonly sheet: Sheet;
}

export const MAX_SPRITE_WIDTH = 32;

/** Splits art into its frames, which stand side by side, and each frame into its lines. */
export function splitFrames(art: string): string[][] {
	const lines = art
		.split("\n")
		.map((line) => line.replaceAll("\t", " ").trim().split(" ").filter(Boolean))
		.filter((line) => line.length > 0);
	const widths = (line: string[]): string => line.map((part) => part.length).join();
	const ragged = lines.find((line) => widths(line) !== widths(lines[0]));
	if (ragged) throw new Error(`This line of art is not as wide as the first: ${ragged.join(" ")}`);
	return lines[0].map((_, frame) => lines.map((line) => line[frame]));
}

/**
 * Repeats items to stretch a list, with the size rounded up. The second half mirrors the first,
 * or at 1.25× an alien would get one fat eye and one thin one.
 */
function stretch<T>(items: readonly T[], scale: number): T[] {
	const size = Math.ceil(items.length * scale);
	const stretched: T[] = [];
	for (let to = 0, from = 0; 2 * to < size; to++) {
		while (2 * (from + 1) * size <= (2 * to + 1) * items.length) from++;
		stretched[to] = items[from];
		stretched[size - 1 - to] = items[items.length - 1 - from];
	}
	return stretched;
}

export function scaleLines(lines: readonly string[], scale: number): string[] {
	return stretch(lines, scale).map((line) => stretch(line.split(""), scale).join(""));
}

export function maskOf(line: string, ink: string): number {
	return line.split("").reduce((mask, dot, x) => (dot === ink ? mask | (1 << (31 - x)) : mask), 0);
}

/** Collects the rows of all sprites into one tall bitmap. */
export class Sheet {
	#atlas = new ArrayBuffer(0);
	/** The last rows of the atlas: how many, and how much of their width is used. */
	#shelfHeight = 0;
	#shelfWidth = 0;
	readonly #inks: Readonly<Record<string, number>>;

	constructor(inks: Readonly<Record<string, number>>) {
		this.#inks = inks;
	}

	/** A bitmap of every layer, 32 pixels wide. */
	get atlas(): ArrayBuffer {
		return this.#atlas;
	}

	frames(art: string, scale: number = 1): Sprite[] {
		return splitFrames(art).map((lines) => this.#layers(scaleLines(lines, scale)));
	}

	sprite(art: string, scale: number = 1): Sprite {
		return this.frames(art, scale)[0];
	}

	/** One layer for each ink. The ink that is used most is the body, and goes at the bottom. */
	#layers(lines: string[]): Sprite {
		const [width, height] = [lines[0].length, lines.length];
		if (width > MAX_SPRITE_WIDTH) throw new Error(`This art is too wide: ${lines[0]}`);
		const dots = lines.join("").replaceAll(".", "").split("");
		const uses = (ink: string): number => dots.filter((dot) => dot === ink).length;
		const inks = dots.filter((dot, index) => dots.indexOf(dot) === index);
		let rows: number[] = [];
		let over: Layer | null = null;
		for (const ink of inks.sort((a, b) => uses(a) - uses(b) || (a < b ? -1 : 1))) {
			const color = this.#inks[ink];
			if (color === undefined) {
				const line = lines.find((it) => it.includes(ink));
				throw new Error(`the palette has no ink "${ink}", which is in the line ${line}`);
			}
			rows = lines.map((line) => maskOf(line, ink));
			over = { color, ...this.#pack(rows, width), over };
		}
		if (!over) throw new Error("this art is blank");
		return { sheet: this, width, height, ...over, rows };
	}

	/** A layer goes beside the last if it fits there, since a sheet that is in use is kept in RAM. */
	#pack(rows: readonly number[], width: number): { atlasX: number; atlasY: number } {
		if (rows.length !== this.#shelfHeight || this.#shelfWidth + width > MAX_SPRITE_WIDTH) {
			const atlas = new ArrayBuffer(this.#atlas.byteLength + 4 * rows.length);
			new Uint8Array(atlas).set(new Uint8Array(this.#atlas));
			this.#atlas = atlas;
			this.#shelfHeight = rows.length;
			this.#shelfWidth = 0;
		}
		const atlasX = this.#shelfWidth;
		const atlasY = (this.#atlas.byteLength >> 2) - rows.length;
		const shelf = new DataView(this.#atlas, 4 * atlasY);
		rows.forEach((row, y) => shelf.setInt32(4 * y, shelf.getInt32(4 * y) | (row >>> atlasX)));
		this.#shelfWidth += width;
		return { atlasX, atlasY };
	}
}
