import { DEFAULT_SETTINGS, type PanelSettings } from "../../src/engine/settings";
import { config } from "./config";

// Commands and MADCTL bits that the ILI9341, ILI9342C and ST7789 share.
const INVERSION_OFF = 0x20;
const INVERSION_ON = 0x21;
const MADCTL = 0x36;
const FLIP_ROWS = 0x80;
const FLIP_COLUMNS = 0x40;
const SWAP_AXES = 0x20;
const BLUE_FIRST = 0x08;
/** The bits that the SDK's driver flips for each quarter turn. */
const TURNS = Object.freeze([
	0,
	SWAP_AXES | FLIP_COLUMNS,
	FLIP_ROWS | FLIP_COLUMNS,
	SWAP_AXES | FLIP_ROWS,
]);

/** What the SDK's display drivers have beyond their typings. */
interface Driver {
	command(id: number, data?: Uint8Array): void;
	/** The parallel driver has none. */
	rotation?: number;
	/** Only the parallel driver has it. */
	syncFrames?: boolean;
	/** From a driver that can tell which panel is fitted. */
	readonly inverted?: boolean;
}

/** Sets the panel as its manifest says, and gives a function that applies the owner's corrections. */
export function openPanel(): ((settings: PanelSettings) => void) | undefined {
	const driver = screen as unknown as Driver;
	// Otherwise each small rectangle would wait for the panel's next refresh.
	if (driver.syncFrames) driver.syncFrames = false;
	const panel = config.panel;
	if (!panel) return undefined;

	const madctl = Number(panel.madctl);
	const inverted = panel.inverted ?? driver.inverted ?? false;
	const turns = ((config.driverRotation ?? 0) / 90) | 0;
	const sideways = ((madctl ^ TURNS[turns]) & SWAP_AXES) !== 0;

	const adjust = ({ invert, swapRedBlue, mirror, upsideDown }: PanelSettings): void => {
		// A 240×240 panel shows 240 of its controller's 320 rows, so flipping rows moves the picture,
		// and the driver makes up for that only when it rotates. A mirror therefore flips columns, and
		// adds a half turn if columns run down the picture.
		const turn = (turns + (upsideDown !== (mirror && sideways) ? 2 : 0)) & 3;
		if (driver.rotation !== undefined) driver.rotation = turn * 90;
		const flips = (mirror ? FLIP_COLUMNS : 0) | (swapRedBlue ? BLUE_FIRST : 0);
		driver.command(MADCTL, Uint8Array.of(madctl ^ TURNS[turn] ^ flips));
		driver.command(inverted !== invert ? INVERSION_ON : INVERSION_OFF);
	};
	adjust(DEFAULT_SETTINGS);
	return adjust;
}
