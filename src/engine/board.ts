import type { Host } from "./host";
import type { Buttons } from "./input/buttons";
import type { PanelSettings } from "./settings";

/** Where one button is wired, for the set-up screen to show. */
export interface ButtonWiring {
	readonly button: Buttons;
	/** Such as "GPIO 33", "button A" or "left arrow". */
	readonly pin: string;
	/** True for a pin with no pull-up of its own, which floats unless a resistor is fitted. */
	readonly needsPullUp: boolean;
}

/** A host that runs XS: an ESP32 or the simulator. */
export interface Board extends Host {
	readonly name: string;
	/** Empty on a board that has touch alone. */
	readonly buttons: readonly ButtonWiring[];
	/** Absent where the panel cannot be adjusted. The caller repaints afterwards. */
	adjustPanel?(settings: PanelSettings): void;
	/** From the glass to a picture that has been turned. Absent if touches reach Piu already turned. */
	locate?(x: number, y: number): { x: number; y: number };
	/** From 1 to 10. Absent where the backlight cannot dim. */
	setBrightness?(level: number): void;
	/** Until `reclaimScreen`, touches go to Piu instead of `controls`. Buttons still reach `controls`. */
	lendScreen(): void;
	reclaimScreen(): void;
	/** Why the last run ended, when an error restarted the board. */
	readonly lastFault?: string;
}
