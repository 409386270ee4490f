import { DEFAULT_SETTINGS, type PanelSettings } from "../../src/engine/settings";

interface Point {
	x: number;
	y: number;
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
	#next = { x: 0, y: 0, width: 0 };
	#correcting = false;
	readonly #plain: Output;
	readonly #glass = { width: screen.width, height: screen.height };
	/** The picture's size, which is the glass's unless it has been given a quarter turn. */
	#width = screen.width;
	#height = screen.height;

	/** Piu remembers the screen's methods, so they are replaced once, and for good. */
	constructor() {
		const output = screen as unknown as Output;
		const plain = (this.#plain = { begin: output.begin, send: output.send });
		Object.defineProperties(screen, {
			width: { get: () => this.#width },
			height: { get: () => this.#height },
		});
		output.begin = (x, y, width, height) => {
			if (this.#correcting) this.#next = { x, y, width };
			else plain.begin.call(screen, x, y, width, height);
		};
		output.send = (pixels, offset, bytes) => {
			if (!this.#correcting) return plain.send.call(screen, pixels, offset, bytes);
			const { width } = this.#next;
			for (let at = offset; at < offset + bytes; at += 2 * width) {
				this.#sendLine(new Uint16Array(pixels, at, width));
			}
		};
	}

	adjust(settings: PanelSettings): void {
		const { invert, swapRedBlue, mirror, upsideDown, quarterTurn, shiftX, shiftY } = settings;
		const { width, height } = this.#glass;
		const shifted = shiftX !== 0 || shiftY !== 0;
		this.#settings = settings;
		this.#correcting = invert || swapRedBlue || mirror || upsideDown || quarterTurn || shifted;
		[this.#width, this.#height] = quarterTurn ? [height, width] : [width, height];
		if (!shifted) return;
		// What the picture moves off would otherwise keep showing.
		const black = new ArrayBuffer(2 * width);
		this.#plain.begin.call(screen, 0, 0, width, height);
		for (let y = 0; y < height; y++) this.#plain.send.call(screen, black, 0, black.byteLength);
	}

	/** From the glass to the picture. */
	locate(glassX: number, glassY: number): Point {
		const { quarterTurn, shiftX, shiftY } = this.#settings;
		const { x, y } = quarterTurn
			? this.#flip(glassY, this.#height - 1 - glassX)
			: this.#flip(glassX, glassY);
		return { x: x - shiftX, y: y - shiftY };
	}

	#toGlass(pictureX: number, pictureY: number): Point {
		const { x, y } = this.#flip(pictureX, pictureY);
		return this.#settings.quarterTurn ? { x: this.#height - 1 - y, y: x } : { x, y };
	}

	/** It undoes itself. */
	#flip(x: number, y: number): Point {
		const { mirror, upsideDown } = this.#settings;
		return {
			x: mirror !== upsideDown ? this.#width - 1 - x : x,
			y: upsideDown ? this.#height - 1 - y : y,
		};
	}

	#sendLine(whole: Uint16Array): void {
		const { invert, swapRedBlue, shiftX, shiftY } = this.#settings;
		const start = this.#next.x + shiftX;
		const y = this.#next.y++ + shiftY;
		const [left, right] = [Math.max(0, start), Math.min(this.#width, start + whole.length)];
		if (y < 0 || y >= this.#height || left >= right) return;

		let line = whole.slice(left - start, right - start);
		if (invert) line = line.map((pixel) => ~pixel);
		if (swapRedBlue) line = line.map((pixel) => (pixel << 11) | (pixel & 0x07e0) | (pixel >> 11));
		let [from, to] = [this.#toGlass(left, y), this.#toGlass(right - 1, y)];
		if (to.x < from.x || to.y < from.y) {
			[from, to] = [to, from];
			line.reverse();
		}
		this.#plain.begin.call(screen, from.x, from.y, to.x - from.x + 1, to.y - from.y + 1);
		this.#plain.send.call(screen, line.buffer, 0, line.byteLength);
	}
}
