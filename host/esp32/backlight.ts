import PWM from "pins/pwm";
import { config } from "./config";

const FULL_DUTY = 1023;

/** Gives a function that sets the brightness from 1 to 10, if the board can dim. */
export function openBacklight(): ((level: number) => void) | undefined {
	// The SDK's targets that can dim have made this already. It takes a percentage.
	const { backlight } = globalThis as { backlight?: { write(percent: number): void } };
	if (backlight) return (level) => backlight.write(percent(level));
	if (typeof config.backlight !== "number") return undefined;

	const pwm = new PWM({ pin: config.backlight });
	pwm.write(FULL_DUTY);
	// Squared, the steps look even.
	return (level) => pwm.write(((FULL_DUTY * percent(level) * percent(level)) / 10_000) | 0);
}

/** The lowest level must still be bright enough to find the setting again. */
function percent(level: number): number {
	return 10 + 9 * level;
}
