// Makes the picture in docs/setup.md: npx tsx tests/setup/picture.ts
import { writeFileSync } from "node:fs";
import { colors } from "../../resources/palette";
import { fromRoot } from "../../tools/paths";
import { encodePng } from "../../tools/png";
import { choose, enter, launchBoard } from "./screen";

const SIDE = 240;
const GAP = 8;

const app = await launchBoard();
const pages = [];
await enter(app);
pages.push(await app.pixels());
await choose(app, "SETTINGS");
pages.push(await app.pixels());
await choose(app, "BACK", "DISPLAY");
pages.push(await app.pixels());
await choose(app, "BACK", "BUTTONS");
await app.key("R", true);
await app.wait(7000);
pages.push(await app.pixels());
await app.close();

const width = pages.length * (SIDE + GAP) + GAP;
const sheet = new Uint16Array(width * (SIDE + 2 * GAP)).fill(colors.star);
pages.forEach((page, i) => {
	for (let y = 0; y < SIDE; y++) {
		sheet.set(page.subarray(y * SIDE, (y + 1) * SIDE), (y + GAP) * width + GAP + i * (SIDE + GAP));
	}
});
writeFileSync(fromRoot("docs", "pictures", "setup.png"), encodePng(sheet, width));
