import { fieldFor, SMALL } from "../field";

/** In play, a finger that lands this near the top pauses. */
const PAUSE_HEIGHT = 16;
/** The least that a thumb can find without looking. */
const MIN_BAND_HEIGHT = 32;

/**
 * What a finger does where, in the screen's pixels. In play it steers and fires, on the field and
 * beside it. A screen with room for two bands below the field keeps the lower for steering alone.
 */
export interface TouchZones {
	readonly fieldLeft: number;
	readonly fieldWidth: number;
	readonly pauseBottom: number;
	/** Where the field ends. */
	readonly stripTop: number;
	/** Equal to `bottom` if there is no such band. */
	readonly steerOnlyTop: number;
	readonly bottom: number;
}

export function touchZones(screenWidth: number, screenHeight: number): TouchZones {
	const field = fieldFor(screenWidth, screenHeight) ?? SMALL;
	const band = (screenHeight - field.height) >> 1;
	return {
		fieldLeft: (screenWidth - field.width) >> 1,
		fieldWidth: field.width,
		pauseBottom: PAUSE_HEIGHT,
		stripTop: field.height,
		steerOnlyTop: band >= MIN_BAND_HEIGHT ? screenHeight - band : screenHeight,
		bottom: screenHeight,
	};
}
