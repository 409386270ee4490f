// Touch controllers and power chips, as they look from their buses.

export type Spot = [x: number, y: number] | undefined;

export interface BusDevice {
	readonly address: number;
	touch?(spot: Spot): void;
	write(bytes: number[]): void;
	read(count: number): number[];
}

export class FT6336 implements BusDevice {
	readonly address = 0x38;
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

/** The registers are as at power-up, where a test depends on them. */
export class PowerChip implements BusDevice {
	readonly address = 0x34;
	readonly registers: number[] = Array(256).fill(0);
	/** A copy of the registers after each write. */
	readonly history: number[][] = [];
	#at = 0;

	constructor(name: "AXP192" | "AXP2101") {
		const axp192 = { 0x03: 0x03, 0x12: 0x5f, 0x26: 0x68, 0x28: 0xcf, 0x33: 0xc8, 0x96: 0x03 };
		const axp2101 = { 0x03: 0x4a, 0x12: 0x08, 0x80: 0x05, 0x82: 0x12, 0x84: 0x6a, 0x90: 0x86 };
		Object.assign(this.registers, name === "AXP192" ? axp192 : axp2101);
	}

	write([at, value]: number[]) {
		this.#at = at;
		if (value === undefined) return;
		this.registers[at] = value;
		this.history.push([...this.registers]);
	}

	read() {
		return [this.registers[this.#at]];
	}
}

/** A control byte starts a conversion. After one busy clock, its 12 bits follow, high bit first. */
export class XPT2046 {
	/** The voltages under the finger, out of 4,096. */
	spot: Spot;
	pressure = 1200;
	noise = () => 0;
	penInterruptOn = false;
	exchanges = 0;

	exchange(out: Uint8Array, answer: Uint8Array) {
		this.exchanges++;
		answer.fill(0);
		out.forEach((control, at) => {
			if (!(control & 0x80)) return;
			if (out[at + 1] !== 0 || control & 0x0c) throw new Error("not 12 bits, differential");
			const [x, y] = this.spot ?? [0, 4095];
			const z1 = this.spot ? this.pressure / 2 : 0;
			const exact = { 1: y + this.noise(), 5: x + this.noise(), 3: z1, 4: 4095 - z1 };
			const value = Math.max(0, Math.min(4095, Math.round(exact[((control >> 4) & 7) as 1])));
			answer.set([value >> 5, (value << 3) & 255], at + 1);
			this.penInterruptOn = (control & 1) === 0;
		});
	}
}
