import Digital from "pins/digital";
import { frozen } from "../../../src/engine/frozen";
import { touchExchange, touchOpen } from "../native/idf";
import type { Point } from "../panel/orientation";
import type { SpiRecord, Xpt2046Record } from "../record/board-record";
import type { Sensor } from "./sensor";

// Each starts a 12-bit differential conversion, and leaves the converter on.
const Z1 = 0xb1;
const Z2 = 0xc1;
const X = 0xd1;
const Y = 0x91;
/** As Y, but it then sleeps, which is when the pen interrupt works. */
const SLEEP = 0x90;

/**
 * A command goes every two bytes, and its answer comes in the two bytes after it. The first reading
 * of each axis is thrown away, since the glass has not settled.
 */
const CONVERSIONS: readonly number[] = frozen([Z1, Z2, X, X, X, X, Y, Y, Y, Y, SLEEP]);
const BYTES = 24;
const FIRST_X = 3;
const FIRST_Y = 7;

const FULL_SCALE = 4095;
/** A finger lighter than this reads far from where it is. */
const LEAST_PRESSURE = 400;
/** Readings of one place differ by less than this: about four pixels. */
const NOISE = 64;
/** In one poll a finger travels less than this: about a fifth of the glass. */
const JUMP = 700;
/** A finger that slides loses its pressure for a moment. */
const POLLS_TO_LIFT = 2;

export function sharesBus(touch: Xpt2046Record, panel: SpiRecord | undefined): boolean {
	return touch.sck === panel?.sck;
}

/** A resistive panel's controller. It gives filtered voltages, which calibration.ts makes pixels of. */
export class Xpt2046 implements Sensor {
	readonly #out = new Uint8Array(BYTES);
	readonly #answer = new Uint8Array(BYTES);
	/** Low while the glass is touched. It saves asking. */
	readonly #pen: Digital | undefined;
	#touched = false;
	#misses = 0;
	/** The last good reading, or -1 if the last poll had none. */
	#lastX = -1;
	#lastY = 0;
	#x = 0;
	#y = 0;

	constructor(touch: Xpt2046Record, panel: SpiRecord | undefined) {
		const shared = sharesBus(touch, panel);
		const panelHost = panel?.host ?? 2;
		const otherHost = panelHost === 2 ? 3 : 2;
		touchOpen(shared ? panelHost : otherHost, shared, touch.mosi, touch.miso, touch.sck, touch.cs);
		CONVERSIONS.forEach((command, i) => (this.#out[2 * i] = command));
		// A restart may have left it awake.
		touchExchange(this.#out, this.#answer);
		if (touch.irq !== undefined) this.#pen = new Digital(touch.irq, Digital.InputPullUp);
	}

	read(point: Point): boolean {
		if (this.#isPressed()) {
			this.#misses = 0;
			this.#follow(this.#steady(FIRST_X), this.#steady(FIRST_Y));
		} else {
			this.#lastX = -1;
			if (this.#touched && ++this.#misses >= POLLS_TO_LIFT) this.#touched = false;
		}
		point.x = this.#x;
		point.y = this.#y;
		return this.#touched;
	}

	#isPressed(): boolean {
		if (this.#pen?.read() === 1 || !touchExchange(this.#out, this.#answer)) return false;
		const z1 = this.#reading(0);
		// With no chip there, the line reads all zeros or all ones.
		return z1 > 0 && z1 < FULL_SCALE && z1 + FULL_SCALE - this.#reading(1) >= LEAST_PRESSURE;
	}

	/** A landing needs two polls that agree. After that, a lone jump is passed over. */
	#follow(x: number, y: number): void {
		const limit = this.#touched ? JUMP : JUMP >> 1;
		const agrees = this.#lastX >= 0 && near(x, this.#lastX, limit) && near(y, this.#lastY, limit);
		const isSteady = x >= 0 && y >= 0;
		this.#lastX = isSteady ? x : -1;
		this.#lastY = y;
		if (!isSteady || !agrees) return;
		// A finger at rest is smoothed, and one that moves is followed at once.
		const resting = this.#touched && near(x, this.#x, NOISE) && near(y, this.#y, NOISE);
		this.#x = resting ? (3 * this.#x + x + 2) >> 2 : x;
		this.#y = resting ? (3 * this.#y + y + 2) >> 2 : y;
		this.#touched = true;
	}

	/** The middle one of three readings, or -1 unless another is close to it. */
	#steady(first: number): number {
		const a = this.#reading(first);
		const b = this.#reading(first + 1);
		const c = this.#reading(first + 2);
		const least = Math.min(a, b, c);
		const most = Math.max(a, b, c);
		const middle = a + b + c - least - most;
		return middle - least < NOISE || most - middle < NOISE ? middle : -1;
	}

	#reading(index: number): number {
		return ((this.#answer[2 * index + 1] << 5) | (this.#answer[2 * index + 2] >> 3)) & FULL_SCALE;
	}
}

function near(a: number, b: number, limit: number): boolean {
	return a - b < limit && b - a < limit;
}
