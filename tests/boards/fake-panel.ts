// The SDK's ili9341 driver, and the panel controller that it sends bytes to.

export interface PanelSpec {
	/** The driver's `defines`, and its ILI9341_GRAM_HEIGHT. */
	width: number;
	height: number;
	gramHeight: number;
	madctl: number;
	/** The controller's memory, and how many of its rows the glass shows. */
	columns: number;
	rows: number;
	visibleRows: number;
}

export class Controller {
	readonly commands: number[][] = [];
	readonly glass: Int32Array;
	madctl = 0;
	inverted = false;
	#window = [0, 0, 0, 0];

	constructor(readonly spec: PanelSpec) {
		this.glass = new Int32Array(spec.columns * spec.visibleRows).fill(-1);
	}

	command(id: number, data: number[]) {
		const length = { 0x20: 0, 0x21: 0, 0x2a: 4, 0x2b: 4, 0x2c: 0, 0x36: 1 }[id];
		if (data.length !== length) throw new Error(`bad command ${id}: ${data}`);
		this.commands.push([id, ...data]);
		const range = [(data[0] << 8) | data[1], (data[2] << 8) | data[3]];
		if (id === 0x36) this.madctl = data[0];
		else if (id === 0x2a) this.#window.splice(0, 2, ...range);
		else if (id === 0x2b) this.#window.splice(2, 2, ...range);
		else if (id !== 0x2c) this.inverted = id === 0x21;
	}

	write(pixels: number[]) {
		const { columns, rows, visibleRows } = this.spec;
		const [left, right, top] = this.#window;
		pixels.forEach((pixel, i) => {
			const [x, y] = [left + (i % (right - left + 1)), top + Math.floor(i / (right - left + 1))];
			let [column, row] = this.madctl & 0x20 ? [y, x] : [x, y];
			if (column >= columns || row >= rows) throw new Error("outside the panel's memory");
			if (this.madctl & 0x40) column = columns - 1 - column;
			if (this.madctl & 0x80) row = rows - 1 - row;
			if (row < visibleRows) this.glass[row * columns + column] = pixel;
		});
	}
}

/** As modIli9341_p8.c: it cannot rotate, and it waits for the panel's refresh unless told not to. */
export class ParallelDriver {
	syncFrames?: boolean = true;
	protected turns = 0;

	constructor(readonly controller: Controller) {
		controller.madctl = controller.spec.madctl;
	}

	get width() {
		return this.controller.spec[this.turns & 1 ? "height" : "width"];
	}

	get height() {
		return this.controller.spec[this.turns & 1 ? "width" : "height"];
	}

	command(id: number, ...data: unknown[]) {
		if (data.length && !(data[0] instanceof Uint8Array)) throw new TypeError("not a buffer");
		this.controller.command(id, [...((data[0] as Uint8Array) ?? [])]);
	}

	draw(x: number, y: number, width: number, height: number, pixels: number[]) {
		const offset = this.controller.spec.gramHeight - this.controller.spec.height;
		if (this.turns === 2) y += offset;
		if (this.turns === 3) x += offset;
		const range = (first: number, last: number) => [first >> 8, first & 255, last >> 8, last & 255];
		this.controller.command(0x2a, range(x, x + width - 1));
		this.controller.command(0x2b, range(y, y + height - 1));
		this.controller.command(0x2c, []);
		this.controller.write(pixels);
	}
}

/** As modIli9341.c. */
export class SpiDriver extends ParallelDriver {
	override syncFrames = undefined;

	get rotation() {
		return this.turns * 90;
	}

	set rotation(degrees: number) {
		if (![0, 90, 180, 270].includes(degrees)) throw new RangeError("invalid rotation");
		this.turns = degrees / 90;
		this.controller.command(0x36, [
			this.controller.spec.madctl ^ [0, 0x60, 0xc0, 0xa0][this.turns],
		]);
	}
}
