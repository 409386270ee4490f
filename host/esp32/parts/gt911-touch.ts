import I2C from "embedded:io/i2c";
import type { TouchDriver, TouchPoint } from "../touch";

const READY = 0x80;

/** The Moddable Six's touch panel. */
export default class GT911 implements TouchDriver {
	readonly #bus: I2C;
	/** Register 0x814E holds the status. The first touch's id, x and y follow, low byte first. */
	readonly #status = Uint8Array.of(0x81, 0x4e);
	readonly #acknowledge = Uint8Array.of(0x81, 0x4e, 0);
	readonly #report = new Uint8Array(6);

	constructor(pins: { data: number; clock: number }) {
		// The chip takes one of two addresses at power-up.
		this.#bus = new I2C({ ...pins, address: 0x14, hz: 200_000 });
		try {
			this.#bus.write(this.#acknowledge);
		} catch {
			(this.#bus as I2C & { close(): void }).close();
			this.#bus = new I2C({ ...pins, address: 0x5d, hz: 200_000 });
			this.#bus.write(this.#acknowledge);
		}
	}

	read(points: TouchPoint[]): void {
		const point = points[0];
		const report = this.#report;
		this.#bus.write(this.#status);
		this.#bus.read(report);
		if (!(report[0] & READY)) return; // No news: the last report stands.
		this.#bus.write(this.#acknowledge);
		point.state = report[0] & 0x0f ? 2 : 0;
		point.x = report[2] | (report[3] << 8);
		point.y = report[4] | (report[5] << 8);
	}
}
