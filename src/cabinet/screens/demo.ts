import { colors } from "../../../resources/palette";
import { frozen } from "../../engine/frozen";
import type { Buttons } from "../../engine/input/buttons";
import { label, panel } from "../../engine/video/page";
import type { Game } from "../../game/game";
import { GameView } from "../../view/game-view";
import { Autopilot } from "../autopilot";
import type { Parts, Screen } from "./screen";

const SHOW_TICKS = 40 * 60;
const CAPTION = frozen([
	panel(154, 150, 15, colors.blue),
	label("DEMO - PRESS ANY BUTTON", 158, colors.white),
]);

/** The autopilot plays until somebody wants to. */
export class Demo implements Screen {
	readonly name = "demo";
	readonly game: Game;
	readonly #parts: Parts;
	readonly #view: GameView;
	readonly #autopilot: Autopilot;
	readonly #onDone: () => void;
	#ticks = 0;

	constructor(parts: Parts, game: Game, onDone: () => void) {
		this.game = game;
		this.#parts = parts;
		this.#view = new GameView(game, parts.playfield);
		this.#autopilot = new Autopilot(game);
		this.#onDone = onDone;
	}

	enter(): void {
		this.#view.enter(CAPTION);
	}

	tick(_held: Buttons, pressed: Buttons): void {
		const { sound, saves } = this.#parts;
		if (pressed || this.game.over || ++this.#ticks > SHOW_TICKS) {
			sound.stop();
			return this.#onDone();
		}
		this.game.tick(this.#autopilot.buttons());
		this.#view.tick();
		if (saves.settings.demoSound) sound.follow(this.game);
		else sound.idle();
	}

	draw(): void {
		this.#view.update();
	}
}
