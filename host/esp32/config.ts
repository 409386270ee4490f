import untyped from "mc/config";
import type { TouchDriver } from "./touch";

/** The `config` of a board's manifest. docs/boards.md explains each setting. */
interface BoardConfig {
	readonly board?: string;
	readonly chip?: "esp32s3";
	/** GPIO numbers. They are text when they come from mcconfig's command line. */
	readonly left?: number | string | null;
	readonly right?: number | string | null;
	readonly fire?: number | string | null;
	/** The label of each button that the maker fitted, with its pull-up, by GPIO number. */
	readonly onBoardButtons?: Readonly<Record<number, string>>;
	readonly sound?: "I2S" | "DAC" | "PDM" | null;
	readonly backlight?: number | null;
	readonly driverRotation?: number;
	readonly panel?: { readonly madctl: string; readonly inverted?: boolean };
	/** mcconfig turns the module named by `touch` into this class. */
	readonly Touch?: new (options: object) => TouchDriver;
	readonly touchBus?: { readonly data: number; readonly clock: number };
}

export const config = untyped as BoardConfig;
