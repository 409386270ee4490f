import { DISPLAY_LIST_BYTES } from "../../src/engine/video/display";
import type { Bitmap, Color, Display, Poco } from "../../src/engine/video/display";

/** The simulator's list is half as large again, and a command takes up to 32 bytes of it. */
const MAX_COMMANDS = (DISPLAY_LIST_BYTES * 1.5) / 32;

type Box = Record<"left" | "top" | "right" | "bottom", number>;

interface Monochrome extends Bitmap {
	readonly bytes: Uint8Array;
}

/** Stands in for Poco in the browser and in Node, and refuses what Poco would refuse. */
export class FrameBuffer implements Poco, Display {
	readonly width: number;
	readonly height: number;
	/** RGB565. */
	readonly pixels: Uint16Array;
	/** Told of each rectangle that a display would be sent. */
	onRect?: (x: number, y: number, width: number, height: number) => void;
	#clip: Box = { left: 0, top: 0, right: 0, bottom: 0 };
	#origins: { x: number; y: number }[] = [];
	#commands = 0;

	constructor(width: number = 240, height: number = 240) {
		this.width = width;
		this.height = height;
		this.pixels = new Uint16Array(width * height);
	}

	get poco(): Poco {
		return this;
	}

	monochrome(width: number, height: number, buffer: SharedArrayBuffer): Monochrome {
		if (((width + 7) >> 3) * height > buffer.byteLength) throw new RangeError("invalid");
		return { width, height, bytes: new Uint8Array(buffer) };
	}

	begin(x: number, y: number, width: number, height: number): void {
		this.#clip = {
			left: Math.max(0, x),
			top: Math.max(0, y),
			right: Math.min(this.width, x + width),
			bottom: Math.min(this.height, y + height),
		};
		this.#origins = [{ x: 0, y: 0 }];
		this.#commands = 0;
	}

	end(): void {
		const depth = this.#origins.splice(0).length;
		if (depth === 0) throw new Error("inactive");
		if (depth > 1) throw new Error("clip/origin stack not cleared");
		if (this.#commands > MAX_COMMANDS) throw new Error("display list overflow");
		const { left, top, right, bottom } = this.#clip;
		this.onRect?.(left, top, right - left, bottom - top);
	}

	origin(x?: number, y: number = 0): void {
		const last = this.#origins[0];
		if (x === undefined) this.#origins.shift();
		else this.#origins.unshift({ x: last.x + x, y: last.y + y });
	}

	fillRectangle(color: Color, x: number, y: number, width: number, height: number): void {
		const box = this.#visible(x, y, width, height);
		for (let row = box.top; row < box.bottom; row++) {
			this.pixels.fill(color, row * this.width + box.left, row * this.width + box.right);
		}
	}

	drawMonochrome(
		bitmap: Bitmap,
		fore: Color | undefined,
		back: Color | undefined,
		x: number,
		y: number,
		sourceX: number = 0,
		sourceY: number = 0,
		width: number = bitmap.width,
		height: number = bitmap.height,
	): void {
		const inside = sourceX + width <= bitmap.width && sourceY + height <= bitmap.height;
		if (!(inside && sourceX >= 0 && sourceY >= 0)) throw new RangeError("invalid src");
		const { bytes } = bitmap as Monochrome;
		const { left, top, right, bottom } = this.#visible(x, y, width, height);
		const shiftX = sourceX - x - this.#origins[0].x;
		const shiftY = sourceY - y - this.#origins[0].y;
		for (let row = top; row < bottom; row++) {
			const line = (row + shiftY) * ((bitmap.width + 7) >> 3);
			for (let column = left; column < right; column++) {
				const bit = column + shiftX;
				const color = bytes[line + (bit >> 3)] & (0x80 >> (bit & 7)) ? fore : back;
				if (color !== undefined) this.pixels[row * this.width + column] = color;
			}
		}
	}

	#visible(x: number, y: number, width: number, height: number): Box {
		const clip = this.#clip;
		const origin = this.#origins[0];
		const left = Math.max(clip.left, origin.x + x);
		const right = Math.min(clip.right, origin.x + x + width);
		const top = Math.max(clip.top, origin.y + y);
		const bottom = left < right ? Math.min(clip.bottom, origin.y + y + height) : top;
		if (top < bottom) this.#commands++;
		return { left, top, right, bottom };
	}
}

/** For a canvas or a PNG: four bytes a pixel. */
export function toRgba(pixels: Uint16Array, rgba: Uint8Array | Uint8ClampedArray): void {
	pixels.forEach((pixel, index) => {
		const [red, green, blue] = [pixel >> 11, (pixel >> 5) & 63, pixel & 31];
		rgba[4 * index] = (red << 3) | (red >> 2);
		rgba[4 * index + 1] = (green << 2) | (green >> 4);
		rgba[4 * index + 2] = (blue << 3) | (blue >> 2);
		rgba[4 * index + 3] = 255;
	});
}
