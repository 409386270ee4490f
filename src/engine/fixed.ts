// A tick speaks only of integers, because an ESP32 emulates XS's floats in software.

/**
 * A 16.16 fixed-point number. Hot code converts in place (`x >> 16`, `(n << 16) as Fixed`),
 * because on XS a call costs ten times as much as the shift.
 */
export type Fixed = number & { readonly fixed: unique symbol };

export const ZERO = 0 as Fixed;
export const ONE = (1 << 16) as Fixed;

export function fixed(value: number): Fixed {
	return (Math.round(value * ONE) | 0) as Fixed;
}

export function toNumber(value: Fixed): number {
	return value / ONE;
}

/** `(n * reciprocal(d)) >> 16` is n ÷ d, rounded down, for any n and d that fit the playfield. */
export function reciprocal(divisor: number): Fixed {
	return (Math.ceil(ONE / divisor) | 0) as Fixed;
}

/** `(n * perPixels(d)) >> 8` is n ÷ d as a Fixed. */
export function perPixels(divisor: number): number {
	return fixed(256 / divisor);
}
