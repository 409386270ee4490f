import Timer from "timer";
import type { PanelSettings } from "../../../src/engine/settings";
import type { Orientation } from "./orientation";

const SHORTEST_IDLE_MS = 5;

/** A panel that has been started, and is the global `screen`. */
export interface Panel {
	/** Of the picture as it is now. */
	readonly orientation: Orientation;
	/** Applies the owner's corrections. Absent if the manifest says too little of the panel for that. */
	readonly adjust: ((settings: PanelSettings) => void) | undefined;
	/** Call once there is a picture: until then the panel's memory holds noise. */
	show(): void;
}

/** Makes a driver the global `screen`, with the clock that Piu expects to find there. */
export function useAsScreen(driver: object): void {
	const clock = {
		context: undefined as { onIdle(): void } | undefined,
		start(ms: number): void {
			const interval = Math.max(ms, SHORTEST_IDLE_MS);
			Timer.schedule(timer, interval, interval);
		},
		stop: (): void => Timer.schedule(timer),
	};
	const screen = Object.assign(driver, clock);
	const timer = Timer.repeat(() => screen.context?.onIdle(), SHORTEST_IDLE_MS);
	screen.stop();
	Object.assign(globalThis, { screen });
}
