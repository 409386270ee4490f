// Touch controllers, as their registers look from the I2C bus.

export type Spot = [x: number, y: number] | undefined;

export interface BusDevice {
	readonly address: number;
	readonly maxHz: number;
	touch(spot: Spot): void;
	write(bytes: number[]): void;
	read(count: number): number[];
}

export class FT6336 implements BusDevice {
	readonly address = 0x38;
	readonly maxHz = 400_000;
	readonly #registers = Array(256).fill(0xff);
	#at = 0;

	touch(spot: Spot) {
		const [x, y] = spot ?? [0xfff, 0xfff];
		// The high bits of x hold the event, and those of y the touch's id.
		this.#registers.splice(2, 5, spot ? 1 : 0, 0x80 | (x >> 8), x & 255, 0x10 | (y >> 8), y & 255);
	}

	write([at, ...values]: number[]) {
		this.#registers.splice((this.#at = at), values.length, ...values);
	}

	read(count: number) {
		return this.#registers.slice(this.#at, this.#at + count);
	}
}

export class GT911 implements BusDevice {
	readonly maxHz = 200_000;
	#report: number[] = Array(9).fill(0);
	#news: number[] | undefined;

	constructor(readonly address: number) {}

	touch(spot: Spot) {
		const [x, y] = spot ?? [0, 0];
		this.#news = [spot ? 0x81 : 0x80, 0, x & 255, x >> 8, y & 255, y >> 8, 20, 0, 0];
	}

	write([high, low, ...values]: number[]) {
		if (high !== 0x81 || low !== 0x4e) throw new Error("not the status register");
		if (values[0] === 0) this.#report[0] = 0;
	}

	/** It makes no new report until the last has been acknowledged. */
	read(count: number) {
		if (this.#news && !this.#report[0]) [this.#report, this.#news] = [this.#news, undefined];
		return this.#report.slice(0, count);
	}
}
