import Time from "time";
import Timer from "timer";
import type { Controls } from "../../src/engine/input/controls";
import { DEFAULT_SETTINGS, type PanelSettings } from "../../src/engine/settings";
import { config } from "./config";

const POLL_MS = 16;

/** `state` is 0 for no touch, 1 for landed, 2 for held and 3 for lifted. */
export interface TouchPoint {
	x: number;
	y: number;
	state: number;
}

/** The shape of the SDK's older drivers. Its newer ones make an array and an object for each sample. */
export interface TouchDriver {
	read(points: TouchPoint[]): void;
}

/** Piu's end of the screen. */
interface PiuView {
	onTouchBegan(id: number, x: number, y: number, ticks: number): void;
	onTouchMoved(id: number, x: number, y: number, ticks: number): void;
	onTouchEnded(id: number, x: number, y: number, ticks: number): void;
}

export function openTouch(): Touch | undefined {
	try {
		return config.Touch && new Touch(new config.Touch({ ...config.touchBus }));
	} catch {
		return undefined; // The panel did not answer. Any buttons still work.
	}
}

/** Follows one finger, for the game or for Piu. The manifest's `touchCount` keeps Piu off the driver. */
class Touch {
	readonly #driver: TouchDriver;
	readonly #points: TouchPoint[] = [{ x: 0, y: 0, state: 0 }];
	readonly #right = screen.width - 1;
	readonly #bottom = screen.height - 1;
	/** A driver reports as if the picture were not rotated. */
	readonly #degrees = config.driverRotation ?? 0;
	readonly #sideways = this.#degrees % 180 !== 0;
	#flipX = false;
	#flipY = false;
	#lent = false;
	#down = false;
	/** The screen changed hands under this finger, so it means nothing until it is lifted. */
	#stale = false;
	/** Who saw this finger land, if not the game. */
	#view: PiuView | undefined;
	#x = 0;
	#y = 0;

	constructor(driver: TouchDriver) {
		this.#driver = driver;
		this.follow(DEFAULT_SETTINGS);
	}

	start(controls: Controls): void {
		Timer.repeat(() => {
			if (this.#isTouched()) this.#move(controls);
			else if (this.#down) this.#lift(controls);
		}, POLL_MS);
	}

	/** The glass stays where it is when the picture turns. */
	follow({ mirror, upsideDown }: PanelSettings): void {
		const degrees = (this.#degrees + (upsideDown ? 180 : 0)) % 360;
		this.#flipX = (degrees === 180 || degrees === 270) !== mirror;
		this.#flipY = degrees === 90 || degrees === 180;
	}

	handOver(toPiu: boolean): void {
		this.#lent = toPiu;
		this.#stale = this.#down;
	}

	#isTouched(): boolean {
		try {
			this.#driver.read(this.#points);
		} catch {
			return false; // Noise on the bus must not end a game.
		}
		const state = this.#points[0].state;
		return state === 1 || state === 2;
	}

	#move(controls: Controls): void {
		if (this.#stale) return;
		const point = this.#points[0];
		// Some glass is larger than the picture: a Core2's goes on under it.
		let x = Math.min(this.#sideways ? point.y : point.x, this.#right);
		let y = Math.min(this.#sideways ? point.x : point.y, this.#bottom);
		if (this.#flipX) x = this.#right - x;
		if (this.#flipY) y = this.#bottom - y;
		const landed = !this.#down;
		if (!landed && x === this.#x && y === this.#y) return;
		this.#down = true;
		this.#x = x;
		this.#y = y;

		if (!this.#lent) controls.touch(x, y);
		else if (!landed) this.#view?.onTouchMoved(0, x, y, Time.ticks);
		else {
			this.#view = (screen as { context?: PiuView }).context;
			this.#view?.onTouchBegan(0, x, y, Time.ticks);
		}
	}

	#lift(controls: Controls): void {
		const view = this.#view;
		this.#down = this.#stale = false;
		this.#view = undefined;
		controls.lift();
		view?.onTouchEnded(0, this.#x, this.#y, Time.ticks);
	}
}
