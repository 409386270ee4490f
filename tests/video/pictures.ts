import assert from "node:assert/strict";
import type { FrameBuffer } from "../../host/headless/poco";

export function assertSamePicture(actual: FrameBuffer, expected: FrameBuffer, when: string) {
	if (Buffer.from(actual.pixels.buffer).equals(Buffer.from(expected.pixels.buffer))) return;
	const at = actual.pixels.findIndex((pixel, index) => pixel !== expected.pixels[index]);
	assert.fail(
		`${when}: the pixel at ${at % actual.width}, ${Math.floor(at / actual.width)} differs`,
	);
}
