import { frozen } from "./frozen";

/** Corrections for a panel that differs from its board's manifest. Each flips the board's own choice. */
export interface PanelSettings {
	readonly invert: boolean;
	readonly swapRedBlue: boolean;
	readonly mirror: boolean;
	readonly upsideDown: boolean;
}

export interface Settings extends PanelSettings {
	/** 0 (silent) to 10. */
	readonly volume: number;
	readonly music: boolean;
	readonly demoSound: boolean;
	/** 1 to 10. */
	readonly brightness: number;
	/** Shows frames a second and the worst frame time. */
	readonly overlay: boolean;
}

export const DEFAULT_SETTINGS: Settings = frozen({
	volume: 7,
	music: true,
	demoSound: false,
	brightness: 10,
	overlay: false,
	invert: false,
	swapRedBlue: false,
	mirror: false,
	upsideDown: false,
});
