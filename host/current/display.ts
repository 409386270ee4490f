import Bitmap from "commodetto/Bitmap";
import Poco from "commodetto/Poco";
import { DISPLAY_LIST_BYTES, type Display } from "../../src/engine/video/display";

/** The SDK's own Poco, on the platform's screen. */
export function openDisplay(): Display & { readonly poco: { close(): void } } {
	return {
		poco: new Poco(screen, { displayListLength: DISPLAY_LIST_BYTES }),
		monochrome: (width, height, buffer) => new Bitmap(width, height, Bitmap.Monochrome, buffer, 0),
	};
}

/** Gives the same display each time, until a quarter turn changes the screen's size. */
export function followScreen(): () => Display {
	let display = openDisplay();
	return () => {
		if (display.poco.width === screen.width) return display;
		display.poco.close();
		return (display = openDisplay());
	};
}
