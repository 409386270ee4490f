import Bitmap from "commodetto/Bitmap";
import Poco from "commodetto/Poco";
import { DISPLAY_LIST_BYTES, type Display } from "../../src/engine/video/display";

/** The SDK's own Poco, on the screen that the platform has set up. */
export function openDisplay(): Display {
	return {
		poco: new Poco(screen, { displayListLength: DISPLAY_LIST_BYTES }),
		monochrome: (width, height, buffer) => new Bitmap(width, height, Bitmap.Monochrome, buffer, 0),
	};
}
