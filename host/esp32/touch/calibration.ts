import type { TouchCalibration, TouchMark } from "../../../src/engine/board";
import type { Point } from "../panel/orientation";
import type { Panel } from "../panel/panel";
import { attempt, storage } from "../storage";
import type { Sensor } from "./sensor";

const KEY = "touch";
const VERSION = 1;
const SHIFT = 16;
const ONE = 1 << SHIFT;
/** The readings, of 4,096, that the width or the height of real glass can take up. */
const LEAST_SPAN = 1500;
const MOST_SPAN = 6000;
/** Glass is glued on nearly straight, so one reading counts at least this much more than the other. */
const STRAIGHTNESS = 5;

/** A pixel's x or y is `(a * rawX + b * rawY + c) / ONE`. */
type Axis = readonly [a: number, b: number, c: number];

/** Makes pixels of a resistive panel's voltages. What it learns is about the glass, so it outlasts a turn. */
export class CalibratedSensor implements Sensor, TouchCalibration {
	readonly #sensor: Sensor;
	readonly #panel: Panel;
	readonly #glass: { readonly width: number; readonly height: number };
	readonly #isOnlyControl: boolean;
	readonly #raw: Point = { x: 0, y: 0 };
	#touched = false;
	#axes: readonly [x: Axis, y: Axis] | undefined;

	constructor(
		sensor: Sensor,
		panel: Panel,
		glass: { readonly width: number; readonly height: number },
		isOnlyControl: boolean,
	) {
		this.#sensor = sensor;
		this.#panel = panel;
		this.#glass = glass;
		this.#isOnlyControl = isOnlyControl;
		const [version, x, y] = (attempt(() => storage.read(KEY)) ?? "").split(";");
		if (Number(version) === VERSION && x && y) this.#accept(parseAxis(x), parseAxis(y));
	}

	/** An owner with buttons is not made to do it. */
	get needed(): boolean {
		return !this.#axes && this.#isOnlyControl;
	}

	raw(): Point | undefined {
		return this.#touched ? this.#raw : undefined;
	}

	save(marks: readonly TouchMark[]): boolean {
		const places = marks.map((mark) => this.#panel.orientation.toGlass(mark));
		const x = solve(marks, places[0].x, places[1].x, places[2].x);
		const y = solve(marks, places[0].y, places[1].y, places[2].y);
		if (!this.#accept(x, y)) return false;
		// If this fails, touch still works until the next start.
		attempt(() => storage.write(KEY, `${VERSION};${x.join()};${y.join()}`));
		return true;
	}

	read(point: Point): boolean {
		const raw = this.#raw;
		this.#touched = this.#sensor.read(raw);
		if (!this.#touched || !this.#axes) return false;
		point.x = place(this.#axes[0], raw);
		point.y = place(this.#axes[1], raw);
		return true;
	}

	#accept(x: Axis, y: Axis): boolean {
		const usesRawX = (axis: Axis): boolean => Math.abs(axis[0]) > Math.abs(axis[1]);
		const { width, height } = this.#glass;
		const isSound = isPlausible(x, width) && isPlausible(y, height) && usesRawX(x) !== usesRawX(y);
		if (isSound) this.#axes = [x, y];
		return isSound;
	}
}

function place(axis: Axis, raw: Point): number {
	return (axis[0] * raw.x + axis[1] * raw.y + axis[2]) >> SHIFT;
}

function parseAxis(text: string): Axis {
	const [a, b, c] = text.split(",").map((number) => Number(number) | 0);
	return [a, b, c];
}

/** The axis that puts the three marks at these pixels. Marks in a line give one that is all zeros. */
function solve([p, q, r]: readonly TouchMark[], atP: number, atQ: number, atR: number): Axis {
	const area = (p.rawX - r.rawX) * (q.rawY - r.rawY) - (q.rawX - r.rawX) * (p.rawY - r.rawY);
	const a =
		((ONE * ((atP - atR) * (q.rawY - r.rawY) - (atQ - atR) * (p.rawY - r.rawY))) / area) | 0;
	const b =
		((ONE * ((atQ - atR) * (p.rawX - r.rawX) - (atP - atR) * (q.rawX - r.rawX))) / area) | 0;
	return [a, b, (ONE * atR + ONE / 2 - a * r.rawX - b * r.rawY) | 0];
}

function isPlausible([a, b, c]: Axis, pixels: number): boolean {
	const major = Math.max(Math.abs(a), Math.abs(b));
	const minor = Math.min(Math.abs(a), Math.abs(b));
	const span = (ONE * pixels) / major;
	// Halfway through the readings is somewhere on the glass.
	const middle = (2048 * (a + b) + c) / ONE;
	const isOnGlass = middle > 0 && middle < pixels;
	return span >= LEAST_SPAN && span <= MOST_SPAN && major >= STRAIGHTNESS * minor && isOnGlass;
}
