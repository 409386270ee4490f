// The settings of a board's manifest, once it is merged with those that it includes. docs/boards.md
// explains each one.
import type { BoardRecord, Controller, Pin, Role, TouchRange } from "./board-record";

export interface Settings {
	readonly config: Config;
	readonly defines: Defines;
}

/** Flat and in lower case, as mcconfig names its macros: `ili9341_cs_pin`. */
export type Defines = Readonly<Record<string, unknown>>;

/** A button's pin is text when it comes from mcconfig's command line. */
export type ButtonPins = { readonly [role in Role]?: Pin | string | null };

/** The readings, from and to, of each button on one pin. */
export type Ladder = { readonly [role in Role]?: readonly number[] | null };

export interface Config extends ButtonPins {
	readonly board?: string;
	readonly chip?: string;
	readonly high?: readonly Pin[] | null;
	readonly power?: BoardRecord["power"] | null;

	/** A display driver of the SDK's, to use instead of ours. */
	readonly screen?: string | null;
	readonly driverRotation?: number | string;
	readonly panel?: {
		readonly controller?: Controller;
		readonly madctl?: string;
		readonly inverted?: boolean | "probe";
		readonly commands?: readonly string[] | null;
	};
	readonly backlight?: Pin | string | null;
	readonly backlightLow?: boolean;
	readonly backlightHz?: number;

	readonly onBoardButtons?: Readonly<Record<string, string>>;
	readonly activeHigh?: boolean | readonly Pin[];
	readonly stick?: {
		readonly x?: Pin | null;
		readonly y?: Pin | null;
		readonly flipX?: boolean;
		readonly flipY?: boolean;
	} | null;
	readonly ladders?: Readonly<Record<string, Ladder | null>> | null;
	readonly keys?: {
		readonly select?: readonly Pin[];
		readonly sense?: readonly Pin[];
		readonly lines?: readonly string[];
	} | null;

	readonly touch?: string | null;
	readonly touchBus?: { readonly data?: Pin; readonly clock?: Pin };
	readonly touchPins?: { readonly [signal in "sck" | "mosi" | "miso" | "cs" | "irq"]?: Pin | null };
	readonly touchRange?: TouchRange | null;

	readonly sound?: "I2S" | "DAC" | "PDM" | "buzzer" | null;
	readonly soundPin?: Pin | string | null;
}
