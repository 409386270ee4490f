import { FIELD } from "../../src/engine/field";
import { FrameBuffer, toRgba } from "../headless/poco";

/** The game's frame buffer, shown on a canvas as large as its parent allows. */
export class Picture {
	readonly display = new FrameBuffer(FIELD, FIELD);
	readonly #image = new ImageData(FIELD, FIELD);
	readonly #context: CanvasRenderingContext2D;
	/** The rows that have been drawn on since the last `show`. */
	#top = FIELD;
	#bottom = 0;

	constructor(canvas: HTMLCanvasElement) {
		this.#context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
		this.display.onRect = (_x, y, _width, height) => {
			this.#top = Math.min(this.#top, y);
			this.#bottom = Math.max(this.#bottom, y + height);
		};
		const stage = canvas.parentElement as HTMLElement;
		new ResizeObserver(() => fit(canvas, stage)).observe(stage);
		// Zooming, or a move to another monitor, may change nothing but the size of a pixel.
		addEventListener("resize", () => fit(canvas, stage));
	}

	show(): void {
		if (this.#top >= this.#bottom) return;
		const [from, to] = [this.#top * FIELD, this.#bottom * FIELD];
		toRgba(this.display.pixels.subarray(from, to), this.#image.data.subarray(4 * from));
		this.#context.putImageData(this.#image, 0, 0);
		[this.#top, this.#bottom] = [FIELD, 0];
	}
}

/** A game pixel is a whole number of the screen's own pixels, which need not be CSS pixels. */
function fit(canvas: HTMLCanvasElement, stage: HTMLElement): void {
	const room = Math.min(stage.clientWidth, stage.clientHeight) * devicePixelRatio;
	const scale = Math.max(1, Math.floor(room / FIELD));
	canvas.style.width = canvas.style.height = `${(scale * FIELD) / devicePixelRatio}px`;
}
