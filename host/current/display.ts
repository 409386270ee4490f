import Bitmap from "commodetto/Bitmap";
import Poco from "commodetto/Poco";
import { DISPLAY_LIST_BYTES, type Display } from "../../src/engine/video/display";

let open: (Display & { readonly poco: { close(): void } }) | undefined;

/** The SDK's own Poco, on the platform's screen. It is the same one until the screen changes size. */
export function openDisplay(): Display {
	if (open?.poco.width === screen.width) return open;
	open?.poco.close();
	return (open = {
		poco: new Poco(screen, { displayListLength: DISPLAY_LIST_BYTES }),
		monochrome: (width, height, buffer) => new Bitmap(width, height, Bitmap.Monochrome, buffer, 0),
	});
}
