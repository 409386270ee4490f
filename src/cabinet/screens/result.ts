import { largeFace } from "../../../resources/font";
import { colors } from "../../../resources/palette";
import { FIRE, type Buttons } from "../../engine/input/buttons";
import { label, panel, type Page } from "../../engine/video/page";
import type { Game } from "../../game/game";
import type { Match } from "../match";
import { Gate, Menu } from "./menu";
import type { Parts } from "./screen";

const DEAF_TICKS = 90;
const SHOW_TICKS = 12 * 60;

interface ResultOptions {
	/** Somebody has initials to enter. */
	readonly highScore: boolean;
	onDone(again: boolean): void;
}

/** The final score, over the end of the game. */
export class Result extends Menu {
	readonly name = "result";
	readonly game: Game;
	readonly #match: Match;
	readonly #options: ResultOptions;
	readonly #gate = new Gate(DEAF_TICKS);

	constructor(parts: Parts, match: Match, options: ResultOptions) {
		super(parts);
		this.game = match.current.game;
		this.#match = match;
		this.#options = options;
	}

	override enter(): void {
		this.stale = true;
	}

	override draw(): void {
		this.#match.view.update();
		super.draw();
	}

	/** The aliens go on clapping, and the tune plays out. */
	protected override listen(): void {
		this.game.tick(0);
		this.#match.view.tick();
		this.parts.sound.follow(this.game);
	}

	protected respond(held: Buttons, pressed: Buttons): void {
		if (this.#gate.watch(held)) this.stale = true;
		const answered = pressed !== 0 && this.#gate.open;
		if (!answered && this.ageTicks < SHOW_TICKS) return;
		this.parts.sound.stop();
		this.#options.onDone(answered && (pressed & FIRE) !== 0);
	}

	protected page(): Page {
		const { players } = this.#match;
		const [headline, color] = this.#headline();
		const prompts = this.#options.highScore
			? ["A HIGH SCORE!", "FIRE TO SIGN IT"]
			: ["FIRE TO PLAY AGAIN", "< OR > FOR THE TITLE"];
		const scores = players.map(({ number, game }) =>
			players.length > 1 ? `P${number} ${game.score}` : `SCORE ${game.score}`,
		);
		return [
			panel(76, 184, 80, color),
			label(headline, 86, color, { face: largeFace }),
			label(scores.join("   "), 110, colors.white),
			...(this.#gate.open ? prompts : []).map((text, row) =>
				label(text, 128 + 12 * row, row ? colors.grey : colors.yellow),
			),
		];
	}

	#headline(): [text: string, color: number] {
		const { players } = this.#match;
		const [one, two] = players.map((player) => player.game);
		if (!two) return one.phase === "won" ? ["YOU WIN!", colors.green] : ["GAME OVER", colors.red];
		const [first, second] = players.map(({ game, quit }) => (quit ? -1 : game.score));
		if (first === second) return ["A DRAW", colors.cyan];
		return [`PLAYER ${first > second ? 1 : 2} WINS`, colors.green];
	}
}
