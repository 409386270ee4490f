import { smallFace } from "../../../resources/font";
import { colors } from "../../../resources/palette";
import type { Box } from "./box";
import type { Canvas, Scene } from "./canvas";

const X = 4;
const Y = 13;
const LABELS = "    FPS     MS";
const LENGTH = LABELS.length;
const RIGHT = X + LENGTH * smallFace.advance;
const BOTTOM = Y + smallFace.height;

/** Frames drawn in the last second, and the longest that one of them took. */
export class Overlay implements Scene {
	#sinceMs: number;
	#frames = 0;
	#worstMs = 0;
	#shownFrames = 0;
	#shownMs = 0;
	readonly #canvas: Canvas;

	constructor(canvas: Canvas, nowMs: number) {
		this.#canvas = canvas;
		this.#sinceMs = nowMs;
	}

	count(startMs: number, endMs: number): void {
		if (((startMs - this.#sinceMs) | 0) > 990) {
			this.#shownFrames = this.#frames;
			this.#shownMs = Math.min(999, this.#worstMs);
			this.#sinceMs = startMs;
			this.#frames = this.#worstMs = 0;
			this.repaint();
		}
		this.#frames++;
		this.#worstMs = Math.max(this.#worstMs, (endMs - startMs) | 0);
	}

	repaint(): void {
		this.#canvas.repaint(X, Y, RIGHT, BOTTOM);
	}

	paint({ left, top, bottom }: Box): void {
		if (top >= BOTTOM || bottom <= Y || left >= RIGHT) return;
		const { pen } = this.#canvas;
		pen.text(LABELS, LENGTH, smallFace, colors.grey, X, Y);
		pen.number(this.#shownFrames, 3, smallFace, colors.yellow, X, Y);
		pen.number(this.#shownMs, 3, smallFace, colors.yellow, X + 8 * smallFace.advance, Y);
	}
}
