import { theme } from "../theme";
import type { Box } from "./box";
import type { Canvas, Scene } from "./canvas";
import { smallFace } from "./font";

const X = 4;
/** Below the two lines that a game may want for its scores. */
const Y = 23;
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
		pen.fill(theme.background, X, Y, RIGHT - X, smallFace.height);
		pen.text(LABELS, LENGTH, smallFace, theme.grey, X, Y);
		pen.number(this.#shownFrames, 3, smallFace, theme.yellow, X, Y);
		pen.number(this.#shownMs, 3, smallFace, theme.yellow, X + 8 * smallFace.advance, Y);
	}
}
