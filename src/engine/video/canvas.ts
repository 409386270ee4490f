import { Box } from "./box";
import type { Color } from "./display";
import type { Pen } from "./pen";

/** Something that can paint whatever it has inside a box. What it paints outside is clipped. */
export interface Scene {
	paint(box: Box): void;
}

/** A part of the screen, in the screen's pixels. */
export interface Area {
	readonly x: number;
	readonly y: number;
	readonly width: number;
	readonly height: number;
}

/** A taller rectangle goes out in bands, so that none can overflow Poco's display list. */
const BAND = 20;
/** One more rectangle takes about as long as sending this many more pixels. */
const RECTANGLE_PIXELS = 200;

/** A background of one colour. */
export function plain(pen: Pen, color: Color): Scene {
	return {
		paint: (box) => pen.fill(color, box.left, box.top, box.right - box.left, box.bottom - box.top),
	};
}

/**
 * A part of the screen, with no frame buffer. To change something, ask for its rectangle again:
 * the background and then the scene paint it, and it goes straight to the display.
 */
export class Canvas {
	readonly pen: Pen;
	readonly width: number;
	readonly height: number;
	/** It must cover every pixel. */
	readonly background: Scene;
	readonly #scene: Scene;
	readonly #x: number;
	readonly #y: number;
	readonly #box = new Box();

	constructor(pen: Pen, area: Area, background: Scene, scene: Scene) {
		this.pen = pen;
		this.width = area.width;
		this.height = area.height;
		this.background = background;
		this.#scene = scene;
		this.#x = area.x;
		this.#y = area.y;
	}

	/** Any part of the rectangle that lies off the canvas is left out. */
	repaint(left: number, top: number, right: number, bottom: number): void {
		if (left < 0) left = 0;
		if (top < 0) top = 0;
		if (right > this.width) right = this.width;
		if (bottom > this.height) bottom = this.height;
		for (; top < bottom && left < right; top += BAND) {
			this.#send(this.#box.set(left, top, right, Math.min(bottom, top + BAND)));
		}
	}

	repaintBox(box: Box): void {
		this.repaint(box.left, box.top, box.right, box.bottom);
	}

	repaintAll(): void {
		this.repaint(0, 0, this.width, this.height);
	}

	/** Gives a box new edges, and repaints where it was and is: as one rectangle if they are close. */
	move(box: Box, left: number, top: number, right: number, bottom: number): void {
		const { left: oldLeft, top: oldTop, right: oldRight, bottom: oldBottom } = box;
		box.set(left, top, right, bottom);
		const width = Math.max(right, oldRight) - Math.min(left, oldLeft);
		const height = Math.max(bottom, oldBottom) - Math.min(top, oldTop);
		const apart = (right - left) * (bottom - top) + (oldRight - oldLeft) * (oldBottom - oldTop);
		if (width * height <= apart + RECTANGLE_PIXELS) {
			const x = Math.min(left, oldLeft);
			const y = Math.min(top, oldTop);
			this.repaint(x, y, x + width, y + height);
		} else {
			this.repaint(oldLeft, oldTop, oldRight, oldBottom);
			this.repaint(left, top, right, bottom);
		}
	}

	#send(box: Box): void {
		const poco = this.pen.poco;
		poco.begin(this.#x + box.left, this.#y + box.top, box.right - box.left, box.bottom - box.top);
		poco.origin(this.#x, this.#y);
		this.background.paint(box);
		this.#scene.paint(box);
		poco.origin();
		poco.end();
	}
}
