import assert from "node:assert/strict";
import { FrameBuffer } from "../../host/headless/poco";
import type { Game } from "../../src/game/game";
import { bannerFor } from "../../src/view/banners";
import { GameView, type ViewOptions } from "../../src/view/game-view";
import { Playfield } from "../../src/view/playfield";
import type { Player } from "../logic/players";

export function assertSamePicture(actual: FrameBuffer, expected: FrameBuffer, when: string) {
	if (Buffer.from(actual.pixels.buffer).equals(Buffer.from(expected.pixels.buffer))) return;
	const at = actual.pixels.findIndex((pixel, index) => pixel !== expected.pixels[index]);
	assert.fail(
		`${when}: the pixel at ${at % actual.width}, ${Math.floor(at / actual.width)} differs`,
	);
}

/** Longer than any decoration lasts, but for a won campaign's fireworks. */
const QUIET_TICKS = 70;
/** A caption comes and goes a line at a time. */
const CAPTION_FRAMES = 5;
/** A new sky takes 60 frames, and may wait for three before each. */
const WIPE_FRAMES = 240;

/**
 * After each frame, a twin of the view paints all of its picture again. While no decoration is
 * showing, so does a view with no past.
 */
export function checkEveryFrame(
	game: Game,
	player: Player,
	frames: number,
	ticksInFrame = () => 1,
	options: ViewOptions = {},
) {
	const { field } = game;
	const [partial, twin, fresh] = [1, 2, 3].map(() => {
		const display = new FrameBuffer(field.width, field.height);
		const playfield = new Playfield(display, field);
		const view = new GameView(game, playfield, options);
		view.enter(bannerFor(game));
		return { display, playfield, view };
	});
	let [steadyFrames, situation] = [0, ""];
	let [quietTicks, sectorFrames, sector] = [0, 0, game.sector];
	for (let frame = 0, overFor = 0; frame < frames && overFor < 40; frame++) {
		for (let ticks = ticksInFrame(); ticks > 0; ticks--) {
			game.tick(player());
			partial.view.tick();
			twin.view.tick();
			quietTicks = game.events.count || game.phase === "won" ? 0 : quietTicks + 1;
		}
		for (const { view, playfield } of [partial, twin]) {
			view.update();
			playfield.show(bannerFor(game));
		}
		twin.playfield.canvas.repaintAll();
		assertSamePicture(partial.display, twin.display, `frame ${frame}`);

		[sectorFrames, sector] = [game.sector === sector ? sectorFrames + 1 : 0, game.sector];
		const now = `${game.phase} ${game.wave}`;
		[steadyFrames, situation] = [now === situation ? steadyFrames + 1 : 0, now];
		const settled = sectorFrames > WIPE_FRAMES && steadyFrames > CAPTION_FRAMES;
		if (quietTicks > QUIET_TICKS && settled && frame % 8 === 0) {
			// A busy frame leaves some of the picture to the next few.
			for (let i = 0; i < CAPTION_FRAMES; i++)
				for (const { view } of [partial, twin]) view.update();
			const view = new GameView(game, fresh.playfield, options);
			view.enter(bannerFor(game));
			for (let i = 0; i < CAPTION_FRAMES; i++) view.update();
			assertSamePicture(partial.display, fresh.display, `frame ${frame}, from nothing`);
		}
		if (game.over) overFor++;
	}
}
