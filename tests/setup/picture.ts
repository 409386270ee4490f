// Makes the picture in docs/setup.md: npx tsx tests/setup/picture.ts
import { savePicture } from "../../tools/docs/picture-sheet";
import { choose, enter, launchBoard } from "./screen";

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

savePicture("setup", [pages.map((pixels) => ({ pixels, width: 240 }))]);
