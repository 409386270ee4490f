import { FIELD } from "../../src/engine/field";
import type { BoardDescription } from "./catalogue";
import { CHIPS, type Chip } from "./chips";
import { BUTTONS, wiresOf, type Wire } from "./wires";

export interface Findings {
	/** The board cannot work like this. */
	readonly errors: string[];
	/** It can, with care. */
	readonly warnings: string[];
}

/** Holds a board's wiring to its chip's data sheet. A clash is blamed on a button that was `moved`. */
export function checkWiring(board: BoardDescription, moved: readonly string[] = []): Findings {
	const errors: string[] = [];
	const warnings: string[] = [];
	const chip = CHIPS[board.chip];
	if (!chip) warnings.push(`the pins of an ${board.chip} are not checked; see its data sheet`);

	const users = new Map<number, string>();
	for (const [part, pins] of Object.entries(board.about.builtIn ?? {})) {
		for (const pin of pins) users.set(pin, `the ${part}`);
	}
	const isMoved = ({ signal }: Wire): number => Number(moved.includes(signal.toLowerCase()));
	for (const wire of wiresOf(board).sort((a, b) => isMoved(a) - isMoved(b))) {
		const name = wire.part === "button" ? wire.signal : `${wire.part} ${wire.signal}`;
		const user = users.get(wire.pin);
		const refusal = (chip && refuse(wire, chip, board)) ?? (user && `is already used by ${user}`);
		const say = (text: string): string => `${name}: GPIO ${wire.pin} ${text}`;
		if (refusal) errors.push(say(`${refusal}; choose another pin`));
		else if (chip) warnings.push(...cautions(wire, chip, board).map(say));
		users.set(wire.pin, user ?? name);
	}
	return { errors: [...errors, ...settingErrors(board)], warnings };
}

function settingErrors(board: BoardDescription): string[] {
	const errors: string[] = [];
	const { width, height } = (board.defines.ili9341 ?? {}) as { width?: number; height?: number };
	if (Math.min(width ?? FIELD, height ?? FIELD) < FIELD) {
		errors.push(`the game needs a display of ${FIELD}×${FIELD}, and defines.ili9341 is smaller`);
	}
	const missing = BUTTONS.find((button) => typeof board.config[button] !== "number");
	if (missing && !board.config.touch) {
		errors.push(
			`${board.name} has no touch panel and no pin for ${missing.toUpperCase()}; set config.${missing} or give --${missing}`,
		);
	}
	const { sound } = board.config;
	// One of the SDK's targets sets up its own speaker, in a manifest that is not read here.
	const isOurs = board.defines.audioOut !== undefined || !board.about.builtIn?.speaker;
	if (sound && isOurs && sound !== definedSound(board)) {
		errors.push(
			`config.sound is ${sound}, but defines.audioOut.i2s sets up ${definedSound(board)}`,
		);
	}
	if (sound === "DAC" && board.chip === "esp32s3") {
		errors.push("an ESP32-S3 has no DAC; use I2S or PDM for sound");
	}
	return errors;
}

function definedSound({ defines }: BoardDescription): string {
	const { i2s } = (defines.audioOut ?? {}) as { i2s?: object };
	const on = Object.entries(i2s ?? {}).flatMap(([name, value]) =>
		value ? name.toUpperCase() : [],
	);
	return on.find((name) => name === "DAC" || name === "PDM") ?? "I2S";
}

function refuse({ pin, output }: Wire, chip: Chip, board: BoardDescription): string | undefined {
	if (!chip.pins.includes(pin)) return `does not exist on an ${chip.title}`;
	if (chip.flash.includes(pin)) return "belongs to the flash memory";
	if (chip.psram.includes(pin) && board.about.psram) return "belongs to the PSRAM";
	if (chip.inputOnly.includes(pin) && output) return "is an input only";
	return undefined;
}

function cautions({ pin, part }: Wire, chip: Chip, board: BoardDescription): string[] {
	const isButton = part === "button";
	if (isButton && board.config.onBoardButtons?.[pin]) return [];
	return [
		isButton &&
			chip.inputOnly.includes(pin) &&
			"has no pull-up; fit a 10 kΩ resistor from it to 3.3 V, or choose another pin",
		// A display or an amplifier only listens, so it leaves the other strapping pins alone.
		(isButton || pin === chip.flashVoltage) &&
			pin in chip.strapping &&
			`is a strapping pin: ${chip.strapping[pin]}`,
		chip.serial.includes(pin) &&
			"belongs to the serial port, which flashing needs; unplug it while you flash, or choose another pin",
		chip.usb.includes(pin) &&
			"belongs to the chip's own USB port; flash through the UART port, or choose another pin",
		chip.psram.includes(pin) &&
			board.about.psram === undefined &&
			`belongs to the PSRAM on ${chip.psramModules}; if yours is one, choose another pin`,
	].filter((caution) => caution !== false);
}
