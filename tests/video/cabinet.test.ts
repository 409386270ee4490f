import assert from "node:assert/strict";
import { test } from "node:test";
import { FrameBuffer } from "../../host/headless/poco";
import { Presenter } from "../../src/engine/video/presenter";
import { engineMissing, linesOn } from "../../tools/engines/run";
import { fromRoot } from "../../tools/paths";
import { Rig } from "../logic/rig";
import { assertSamePicture } from "./pictures";
import { tour } from "./tour";
import printTour from "./tour.entry";

for (const name of ["240x240", "320x240", "240x320"] as const) {
	const size = name.split("x").map(Number) as [number, number];

	test(`${name}: on every screen of the cabinet, a full repaint changes no pixel`, (t) => {
		const cut = t.mock.method(Presenter.prototype, "cut");
		const rig = new Rig({ size, touch: size[1] > 240 });
		const { canvas } = cut.mock.calls[0].this as Presenter;
		const partial = new FrameBuffer(...size);
		const seen = new Set<string>();
		rig.afterFrame = () => {
			seen.add(rig.cabinet.screen);
			partial.pixels.set(rig.display.pixels);
			canvas.repaintAll();
			assertSamePicture(partial, rig.display, rig.cabinet.screen);
		};
		tour(rig);
		assert.equal([...seen].sort().join(" "), "demo initials notice pause play result scores title");
		assert.ok(!rig.display.pixels.includes(0), "a part of the screen was never painted");
	});

	for (const engine of name === "240x240" ? (["xs", "sim"] as const) : (["sim"] as const)) {
		test(
			`${name}: the screens on ${engine} are Node's`,
			{ skip: engineMissing(engine) },
			async () => {
				const expected: string[] = [];
				printTour({ print: (line) => expected.push(line) }, size);
				const entry = fromRoot("tests", "video", "tour.entry.ts");
				assert.deepEqual(await linesOn(engine, entry, size, name), expected);
			},
		);
	}
}
