import { writeFileSync } from "node:fs";
import { colors } from "../../resources/palette";
import { FIELD } from "../../src/engine/field";
import { encodePng } from "../files/png";
import { fromRoot } from "../paths";

const GAP = 4;

/** Saves screens of the playfield's width side by side, as docs/pictures/NAME.png. */
export function savePicture(
	name: string,
	screens: readonly Uint16Array[],
	{ across = screens.length, scale = 1 }: { across?: number; scale?: number } = {},
): void {
	const [pitchX, pitchY] = [FIELD + GAP, screens[0].length / FIELD + GAP];
	const width = scale * (across * pitchX + GAP);
	const height = scale * (Math.ceil(screens.length / across) * pitchY + GAP);
	const sheet = new Uint16Array(width * height).fill(colors.star);
	screens.forEach((screen, index) => {
		screen.forEach((pixel, at) => {
			const x = scale * (GAP + (index % across) * pitchX + (at % FIELD));
			const y = scale * (GAP + Math.floor(index / across) * pitchY + Math.floor(at / FIELD));
			for (let row = y; row < y + scale; row++)
				sheet.fill(pixel, row * width + x, row * width + x + scale);
		});
	});
	writeFileSync(fromRoot("docs", "pictures", `${name}.png`), encodePng(sheet, width));
}
