// A panel's controller as its data sheet has it, and the SDK's drivers that can stand before one.

export interface PanelSpec {
	/** The controller's memory. */
	columns: number;
	rows: number;
	/** The part of it that the glass shows. */
	glass: { column: number; row: number; columns: number; rows: number };
	/** An ST7789's register 0xC0 can reverse what MADCTL's exchange bit means. */
	isSt7789: boolean;
	wakeMs: number;
}

const PARAMETERS: Record<number, number> = {
	...{ 0x00: 0, 0x01: 0, 0x11: 0, 0x13: 0, 0x20: 0, 0x21: 0, 0x29: 0 },
	...{ 0x2a: 4, 0x2b: 4, 0x2c: 0, 0x36: 1, 0x3a: 1 },
};

export class Controller {
	/** Since the last reset. */
	readonly commands: number[][] = [];
	readonly glass: Int32Array;
	madctl = 0;
	inverted = false;
	awake = false;
	on = false;
	resets = 0;
	commandsBeforeReset = 0;
	#sixteenBits = false;
	#exchangeReversed = false;
	#window = [0, 0, 0, 0];
	#busyUntil = 0;

	constructor(
		readonly spec: PanelSpec,
		readonly now: () => number,
	) {
		this.glass = new Int32Array(spec.glass.columns * spec.glass.rows).fill(-1);
	}

	reset() {
		this.resets++;
		this.commandsBeforeReset = this.commands.length;
		this.commands.length = 0;
		this.awake = this.on = this.inverted = this.#sixteenBits = this.#exchangeReversed = false;
		this.madctl = 0;
		this.#busyUntil = this.now() + 120;
	}

	/** As after the start-up of one of the SDK's drivers. */
	startAs(madctl: number) {
		this.awake = this.on = this.#sixteenBits = true;
		this.madctl = madctl;
	}

	command(id: number, data: number[]) {
		if (data.length !== (PARAMETERS[id] ?? data.length)) throw new Error(`bad command ${id}`);
		if (id > 0x01 && this.now() < this.#busyUntil) throw new Error(`command ${id} came too soon`);
		this.commands.push([id, ...data]);
		const range = [(data[0] << 8) | data[1], (data[2] << 8) | data[3]];
		if (id === 0x01) this.reset();
		if (id === 0x11) [this.awake, this.#busyUntil] = [true, this.now() + this.spec.wakeMs];
		if (id === 0x20 || id === 0x21) this.inverted = id === 0x21;
		if (id === 0x29) this.on = true;
		if (id === 0x2a) this.#window.splice(0, 2, ...range);
		if (id === 0x2b) this.#window.splice(2, 2, ...range);
		if (id === 0x36) this.madctl = data[0];
		if (id === 0x3a) this.#sixteenBits = (data[0] & 7) === 5;
		if (id === 0xc0 && this.spec.isSt7789) this.#exchangeReversed = !!(data[0] & 2);
	}

	draw(x: number, y: number, width: number, height: number, pixelAt: (i: number) => number) {
		const range = (first: number, last: number) => [first >> 8, first & 255, last >> 8, last & 255];
		this.command(0x2a, range(x, x + width - 1));
		this.command(0x2b, range(y, y + height - 1));
		this.command(0x2c, []);
		if (!this.#sixteenBits) throw new Error("it expects 18 bits a pixel");
		const { columns, rows, glass } = this.spec;
		const exchanged = !!(this.madctl & 0x20) !== this.#exchangeReversed;
		for (let i = 0; i < width * height; i++) {
			const across = this.#window[0] + (i % width);
			const down = this.#window[2] + Math.floor(i / width);
			let column = exchanged ? down : across;
			let row = exchanged ? across : down;
			if (column >= columns || row >= rows) throw new Error("outside the panel's memory");
			column = (this.madctl & 0x40 ? columns - 1 - column : column) - glass.column;
			row = (this.madctl & 0x80 ? rows - 1 - row : row) - glass.row;
			const shows = column >= 0 && column < glass.columns && row >= 0 && row < glass.rows;
			if (shows) this.glass[row * glass.columns + column] = pixelAt(i);
		}
	}
}

/** As modIli9341_p8.c: it cannot rotate, and it waits for the panel's refresh unless told not to. */
export class ParallelDriver {
	syncFrames?: boolean = true;
	protected turns = 0;

	constructor(
		readonly controller: Controller,
		readonly madctl: number,
	) {
		controller.startAs(madctl);
	}

	get width() {
		return this.controller.spec.glass[this.turns & 1 ? "rows" : "columns"];
	}

	get height() {
		return this.controller.spec.glass[this.turns & 1 ? "columns" : "rows"];
	}

	command(id: number, ...data: unknown[]) {
		if (data.length && !(data[0] instanceof Uint8Array)) throw new TypeError("not a buffer");
		this.controller.command(id, [...((data[0] as Uint8Array) ?? [])]);
	}

	get c_dispatch() {
		const { glass, rows } = this.controller.spec;
		const spare = rows - glass.rows;
		return (x: number, y: number, ...rest: [number, number, (i: number) => number]) => {
			x += glass.column + (this.turns === 3 ? spare : 0);
			y += glass.row + (this.turns === 2 ? spare : 0);
			this.controller.draw(x, y, ...rest);
		};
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
		this.controller.command(0x36, [this.madctl ^ [0, 0x60, 0xc0, 0xa0][this.turns]]);
	}
}
