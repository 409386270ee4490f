import I2C from "embedded:io/i2c";
import type { TouchDriver, TouchPoint } from "../touch";

const ADDRESS = 0x38;
const THRESHOLD = 0x80;
/** The number of touches. The first one's x and y follow, high byte first. */
const STATUS = 0x02;

/** The Core2's touch panel. It shares its bus with the power chip, which the SDK's `ft6206` cannot. */
export default class FT6336 implements TouchDriver {
	readonly #bus: I2C;
	readonly #status = Uint8Array.of(STATUS);
	readonly #report = new Uint8Array(5);

	constructor(pins: { data: number; clock: number }) {
		this.#bus = new I2C({ ...pins, address: ADDRESS, hz: 400_000 });
		this.#bus.write(Uint8Array.of(THRESHOLD, 20));
	}

	read(points: TouchPoint[]): void {
		const point = points[0];
		const report = this.#report;
		this.#bus.write(this.#status);
		this.#bus.read(report);
		const touches = report[0] & 0x0f;
		point.state = touches === 1 || touches === 2 ? 2 : 0;
		if (point.state === 0) return;
		point.x = ((report[1] & 0x0f) << 8) | report[2];
		point.y = ((report[3] & 0x0f) << 8) | report[4];
	}
}
