import assert from "node:assert/strict";
import { FrameBuffer } from "../../host/headless/poco";
import type { Game } from "../../src/game/game";
import { bannerFor, GameView } from "../../src/view/game-view";
import { Playfield } from "../../src/view/playfield";
import type { Player } from "../logic/players";

export function assertSamePicture(actual: FrameBuffer, expected: FrameBuffer, when: string) {
	if (Buffer.from(actual.pixels.buffer).equals(Buffer.from(expected.pixels.buffer))) return;
	const at = actual.pixels.findIndex((pixel, index) => pixel !== expected.pixels[index]);
	assert.fail(
		`${when}: the pixel at ${at % actual.width}, ${Math.floor(at / actual.width)} differs`,
	);
}

/** After each frame, a view with no past paints the same game from nothing. */
export function checkEveryFrame(
	game: Game,
	player: Player,
	frames: number,
	ticksInFrame = () => 1,
) {
	const [partial, full] = [new FrameBuffer(), new FrameBuffer()];
	const [playfield, fullPlayfield] = [
		new Playfield(partial, game.field),
		new Playfield(full, game.field),
	];
	const view = new GameView(game, playfield);
	view.enter(bannerFor(game));
	for (let frame = 0, overFor = 0; frame < frames && overFor < 40; frame++) {
		for (let ticks = ticksInFrame(); ticks > 0; ticks--) game.tick(player());
		view.update();
		playfield.show(bannerFor(game));

		const fresh = new GameView(game, fullPlayfield);
		fresh.update();
		fullPlayfield.cut(fresh, bannerFor(game));
		assertSamePicture(partial, full, `frame ${frame}`);
		if (game.over) overFor++;
	}
}
