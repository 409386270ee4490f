// The few Poco calls that the game makes. On XS the SDK's own objects fit these types.

/** RGB565. */
export type Color = number;

export interface Bitmap {
	readonly width: number;
	readonly height: number;
}

export interface Poco {
	readonly width: number;
	readonly height: number;
	begin(x: number, y: number, width: number, height: number): void;
	end(): void;
	origin(x: number, y: number): void;
	origin(): void;
	fillRectangle(color: Color, x: number, y: number, width: number, height: number): void;
	drawMonochrome(bitmap: Bitmap, fore: Color, back: Color, x: number, y: number): void;
	drawMonochrome(
		bitmap: Bitmap,
		fore: Color | undefined,
		back: Color | undefined,
		x: number,
		y: number,
		sourceX: number,
		sourceY: number,
		width: number,
		height: number,
	): void;
}

export interface Display {
	readonly poco: Poco;
	/** Wraps 1bpp rows, most significant bit first. Later writes to the buffer show through. */
	monochrome(width: number, height: number, buffer: SharedArrayBuffer): Bitmap;
}

/** The `displayListLength` that a host gives Poco: room for the busiest rectangle. */
export const DISPLAY_LIST_BYTES = 8192;
