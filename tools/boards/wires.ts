import { UserError } from "../../host/formats/user-error";
import type { BoardDescription } from "./catalogue";
import { isRecord } from "./manifest";

/** A connection that the owner makes. What the maker wired is in the manifest's `about.builtIn`. */
export interface Wire {
	readonly part: string;
	readonly signal: string;
	readonly pin: number;
	/** The chip drives it. */
	readonly output: boolean;
}

export const BUTTONS = ["left", "right", "fire"] as const;

/** The SDK's `defines` that we know, as the modules print them beside their pins. */
const OUTPUTS: Readonly<Record<string, readonly [part: string, signal: string] | undefined>> = {
	"spi.mosi_pin": ["display", "MOSI (SDA)"],
	"spi.sck_pin": ["display", "SCK (SCL)"],
	"ili9341.cs_pin": ["display", "CS"],
	"ili9341.dc_pin": ["display", "DC"],
	"ili9341.rst_pin": ["display", "RST (RES)"],
	"ili9341.backlight_pin": ["backlight", "BLK (LED)"],
	"audioout.i2s.bck_pin": ["amplifier", "BCLK"],
	"audioout.i2s.lr_pin": ["amplifier", "LRCK (LRC)"],
	"audioout.i2s.dataout_pin": ["amplifier", "DIN"],
	"audioout.i2s.pdm_pin": ["amplifier", "PDM"],
};

export function wiresOf(board: BoardDescription): Wire[] {
	const { backlight } = board.config;
	const builtIn = board.about.builtIn ?? {};
	const defined = definedPins(board.defines, "");
	const wires: Wire[] = [];
	if (typeof backlight === "number") defined.set("ili9341.backlight_pin", backlight);
	for (const [name, pin] of defined) {
		if (name.startsWith("audioout.") || pin === -1) continue;
		const [part, signal] = OUTPUTS[name] ?? ["defines", name];
		if (!builtIn[part]?.includes(pin)) wires.push({ part, signal, pin, output: name in OUTPUTS });
	}
	const order = Object.values(OUTPUTS).map((output) => output?.[1]);
	wires.sort((a, b) => order.indexOf(a.signal) - order.indexOf(b.signal));
	wires.push(...soundWires(board, defined));
	for (const button of BUTTONS) {
		const pin = board.config[button];
		if (typeof pin !== "number") continue;
		wires.push({ part: "button", signal: button.toUpperCase(), pin, output: false });
	}
	return wires;
}

function soundWires(board: BoardDescription, defined: Map<string, number>): Wire[] {
	const hasSpeaker = board.about.builtIn?.speaker !== undefined;
	const wire = (name: string, sdkDefault?: number): Wire[] => {
		const pin = defined.get(`audioout.i2s.${name}`) ?? (hasSpeaker ? undefined : sdkDefault);
		const [part, signal] = OUTPUTS[`audioout.i2s.${name}`] ?? [];
		return part && signal && pin !== undefined ? [{ part, signal, pin, output: true }] : [];
	};
	switch (board.config.sound) {
		case "I2S":
			return [...wire("bck_pin", 26), ...wire("lr_pin", 25), ...wire("dataout_pin", 22)];
		case "PDM":
			return wire("pdm_pin");
		case "DAC":
			// The SDK drives both DACs, whichever the manifest asks for.
			return (hasSpeaker ? [] : [25, 26]).map((pin) => ({
				part: "amplifier",
				signal: "DAC",
				pin,
				output: true,
			}));
		default:
			return [];
	}
}

/** Every setting named `…_pin`. mcconfig ignores the case of these names. */
export function definedPins(defines: Record<string, unknown>, prefix: string): Map<string, number> {
	const pins = new Map<string, number>();
	for (const [key, value] of Object.entries(defines)) {
		const name = prefix + key.toLowerCase();
		if (isRecord(value)) definedPins(value, `${name}.`).forEach((pin, it) => pins.set(it, pin));
		else if (!name.endsWith("_pin")) continue;
		else if (Number.isInteger(value)) pins.set(name, value as number);
		else throw new UserError(`defines.${name} must be a GPIO number, or -1 for none`);
	}
	return pins;
}
