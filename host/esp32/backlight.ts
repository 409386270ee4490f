import { pwmOpen, pwmWrite } from "./native/idf";
import type { BoardRecord } from "./record/board-record";

const FULL_DUTY = 1024;
/** Too high to be heard in the speaker. */
const USUAL_HZ = 20_000;

/** Takes a percentage, with 0 for off. */
export type Dimmer = (percent: number) => void;

/** What the SDK's own targets offer, in a build on one of them. */
interface SdkTarget {
	Host?: { Backlight?: new (percent: number) => { write(percent: number): void } };
	device?: { peripheral?: { Backlight?: new () => { brightness: number } } };
}

/** It starts dark. Undefined if the board has no say over its backlight. */
export function openBacklight(backlight: BoardRecord["backlight"]): Dimmer | undefined {
	// A target of the SDK's knows its own backlight best, as which way up it is driven.
	const { Host, device } = globalThis as SdkTarget;
	if (Host?.Backlight) {
		const light = new Host.Backlight(0);
		return (percent) => light.write(percent);
	}
	if (device?.peripheral?.Backlight) {
		const light = new device.peripheral.Backlight();
		return (percent) => (light.brightness = percent / 100);
	}
	if (!backlight) return undefined;

	const { pin, hz = USUAL_HZ, activeLow = false } = backlight;
	pwmOpen(pin, hz, activeLow);
	// Squared, the steps look even. But a backlight that needs slow pulses stays dark for short ones.
	if (hz < 1000) return (percent) => pwmWrite(((FULL_DUTY * percent) / 100) | 0);
	return (percent) => pwmWrite(((FULL_DUTY * percent * percent) / 10_000) | 0);
}

/** From a setting of 0 to 10. The lowest above off is still bright enough to find the setting by. */
export function percentOf(level: number): number {
	return level === 0 ? 0 : 10 + 9 * level;
}
