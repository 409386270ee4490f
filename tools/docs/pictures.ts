// Has the game draw the pictures in the docs: npm run pictures
import { FrameBuffer } from "../../host/headless/poco";
import { Replayer } from "../../host/headless/replayer";
import { levels } from "../../resources/levels/index";
import { modes } from "../../resources/modes/index";
import { invaders } from "../../src/cabinet/invaders";
import { Machine } from "../../src/engine/machine";
import { AUTO } from "../../src/cabinet/recording";
import { Controls } from "../../src/engine/input/controls";
import type { Level } from "../../src/game/level";
import { savePicture } from "./picture-sheet";

const MAX_TICKS = 10_000;

/** The autopilot's game, at the first moment after `ticks` that has some action in it. */
function moment(mode: string, ticks: number, level?: Level): Uint16Array {
	const display = new FrameBuffer();
	const recording = { mode, seed: 3, runs: [(MAX_TICKS << 4) | AUTO] };
	const replayer = new Replayer({ recording, level }, display);
	const { game } = replayer;
	const lively = (): boolean =>
		game.saucer ? game.saucerFlying && game.stage.count > 3 : game.stage.count > 2;
	while (replayer.step() && (replayer.ticks < ticks || !(level || lively())));
	return display.pixels;
}

function title(): Uint16Array {
	const display = new FrameBuffer();
	const controls = new Controls({ width: 240, height: 240, touch: false });
	const storage = { read: (): undefined => undefined, write: (): void => undefined };
	new Machine({ display, controls, storage, audio: undefined, now: () => 0 }, invaders()).frame();
	return display.pixels;
}

for (const { name } of modes) savePicture(name, [moment(name, 660)], { scale: 2 });
savePicture("game", [title(), moment("waves", 660)], { scale: 2 });
savePicture(
	"levels",
	levels.map((level) => moment("glide", 1, level).subarray(0, 240 * 140)),
	{ across: 3 },
);
