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
const BAND = 48;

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
	/** Goes up with each one that is sent. */
	rectangles = 0;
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
		if (left >= right || top >= bottom) return;
		if (bottom - top > BAND) return this.#repaintInBands(left, top, right, bottom);

		const box = this.#box;
		box.left = left;
		box.top = top;
		box.right = right;
		box.bottom = bottom;
		const poco = this.pen.poco;
		poco.begin(this.#x + left, this.#y + top, right - left, bottom - top);
		poco.origin(this.#x, this.#y);
		this.background.paint(box);
		this.#scene.paint(box);
		poco.origin();
		poco.end();
		this.rectangles++;
	}

	repaintBox(box: Box): void {
		this.repaint(box.left, box.top, box.right, box.bottom);
	}

	repaintAll(): void {
		this.repaint(0, 0, this.width, this.height);
	}

	/** Gives a box new edges, and repaints where it was and is: as one rectangle if the two touch. */
	move(box: Box, left: number, top: number, right: number, bottom: number): void {
		const { left: oldLeft, top: oldTop, right: oldRight, bottom: oldBottom } = box;
		box.set(left, top, right, bottom);
		if (left <= oldRight && oldLeft <= right && top <= oldBottom && oldTop <= bottom) {
			this.repaint(
				Math.min(left, oldLeft),
				Math.min(top, oldTop),
				Math.max(right, oldRight),
				Math.max(bottom, oldBottom),
			);
		} else {
			this.repaint(oldLeft, oldTop, oldRight, oldBottom);
			this.repaint(left, top, right, bottom);
		}
	}

	/** The same for a short step to the left or the right, which is most moves. */
	slideAcross(box: Box, dx: number): void {
		box.left += dx;
		box.right += dx;
		if (dx > 0) this.repaint(box.left - dx, box.top, box.right, box.bottom);
		else this.repaint(box.left, box.top, box.right - dx, box.bottom);
	}

	/** And for a step down or up. */
	slideDown(box: Box, dy: number): void {
		box.top += dy;
		box.bottom += dy;
		if (dy > 0) this.repaint(box.left, box.top - dy, box.right, box.bottom);
		else this.repaint(box.left, box.top, box.right, box.bottom - dy);
	}

	#repaintInBands(left: number, top: number, right: number, bottom: number): void {
		for (let y = top; y < bottom; y += BAND)
			this.repaint(left, y, right, Math.min(bottom, y + BAND));
	}
}
