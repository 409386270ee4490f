import { DEFAULT_SETTINGS, type PanelSettings } from "../../src/engine/settings";

interface Area {
	x: number;
	y: number;
	width: number;
}

/** A rectangle is named, and then whole lines are sent. */
interface Output {
	begin(x: number, y: number, width: number, height: number): void;
	send(pixels: ArrayBufferLike, offset: number, bytes: number): void;
}

/** Does to the simulator's picture what the set-up's corrections do to a real panel's. */
export class Panel {
	#settings: PanelSettings = DEFAULT_SETTINGS;
	/** Where the next line belongs. */
	#next: Area = { x: 0, y: 0, width: 0 };
	#correcting = false;
	readonly #plain: Output;

	/** Piu remembers the screen's methods, so they are replaced once, and for good. */
	constructor() {
		const output = screen as unknown as Output;
		const plain = (this.#plain = { begin: output.begin, send: output.send });
		output.begin = (x, y, width, height) => {
			if (this.#correcting) this.#next = { x, y, width };
			else plain.begin.call(screen, x, y, width, height);
		};
		output.send = (pixels, offset, bytes) => {
			if (!this.#correcting) return plain.send.call(screen, pixels, offset, bytes);
			const { width } = this.#next;
			for (let at = offset; at < offset + bytes; at += 2 * width) {
				this.#sendLine(new Uint16Array(pixels, at, width).slice());
			}
		};
	}

	adjust(settings: PanelSettings): void {
		const { invert, swapRedBlue, mirror, upsideDown } = (this.#settings = settings);
		this.#correcting = invert || swapRedBlue || mirror || upsideDown;
	}

	/** From the picture to the glass, and just as well back again. */
	turnX(x: number): number {
		return this.#settings.mirror !== this.#settings.upsideDown ? screen.width - 1 - x : x;
	}

	turnY(y: number): number {
		return this.#settings.upsideDown ? screen.height - 1 - y : y;
	}

	#sendLine(line: Uint16Array): void {
		const { invert, swapRedBlue } = this.#settings;
		if (invert) line = line.map((pixel) => ~pixel);
		if (swapRedBlue) line = line.map((pixel) => (pixel << 11) | (pixel & 0x07e0) | (pixel >> 11));
		const { x, width } = this.#next;
		const [first, last] = [this.turnX(x), this.turnX(x + width - 1)];
		if (last < first) line.reverse();
		this.#plain.begin.call(screen, Math.min(first, last), this.turnY(this.#next.y++), width, 1);
		this.#plain.send.call(screen, line.buffer, 0, line.byteLength);
	}
}
