import { writeFileSync } from "node:fs";
import { colors } from "../../resources/palette";
import { encodePng } from "../files/png";
import { fromRoot } from "../paths";

/** In RGB565. */
export interface Picture {
	readonly pixels: Uint16Array;
	readonly width: number;
}

const GAP = 4;

export function enlarged({ pixels, width }: Picture, scale: number): Picture {
	const large = new Uint16Array(pixels.length * scale * scale);
	for (let at = 0; at < large.length; at++) {
		const [x, y] = [at % (width * scale), Math.floor(at / (width * scale))];
		large[at] = pixels[Math.floor(y / scale) * width + Math.floor(x / scale)];
	}
	return { pixels: large, width: width * scale };
}

/** Saves rows of screens, each row centred, as docs/pictures/NAME.png. */
export function savePicture(name: string, rows: readonly (readonly Picture[])[], scale = 1): void {
	const heightOf = (screen: Picture): number => screen.pixels.length / screen.width;
	const widths = rows.map((row) => row.reduce((sum, screen) => sum + screen.width + GAP, GAP));
	const heights = rows.map((row) => Math.max(...row.map(heightOf)) + GAP);
	const width = Math.max(...widths);
	const pixels = new Uint16Array(width * heights.reduce((a, b) => a + b, GAP)).fill(colors.star);
	let top = GAP;
	rows.forEach((row, index) => {
		let left = GAP + ((width - widths[index]) >> 1);
		for (const screen of row) {
			const y = top + ((heights[index] - GAP - heightOf(screen)) >> 1);
			for (let line = 0; line < heightOf(screen); line++) {
				const from = line * screen.width;
				pixels.set(screen.pixels.subarray(from, from + screen.width), (y + line) * width + left);
			}
			left += screen.width + GAP;
		}
		top += heights[index];
	});
	const sheet = enlarged({ pixels, width }, scale);
	writeFileSync(fromRoot("docs", "pictures", `${name}.png`), encodePng(sheet.pixels, sheet.width));
}
