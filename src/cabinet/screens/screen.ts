import type { Buttons } from "../../engine/input/buttons";
import type { Game } from "../../game/game";
import type { Playfield } from "../../view/playfield";
import type { Sound } from "../../view/sound";
import type { Saves } from "../saves";

export type ScreenName =
	"title" | "scores" | "demo" | "play" | "pause" | "result" | "initials" | "notice";

/** What every screen works with. */
export interface Parts {
	readonly playfield: Playfield;
	readonly sound: Sound;
	readonly saves: Saves;
	readonly hasTouch: boolean;
}

export interface Screen {
	readonly name: ScreenName;
	readonly game?: Game;
	/** Takes over the playfield. */
	enter(): void;
	/** `pressed` are the buttons that went down in this tick. */
	tick(held: Buttons, pressed: Buttons): void;
	/** Once a frame, after its ticks. */
	draw(): void;
}
