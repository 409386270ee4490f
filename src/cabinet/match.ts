import { Game } from "../game/game";
import type { Level } from "../game/level";
import { withLevel, type Rules } from "../game/rules";
import { GameView } from "../view/game-view";
import type { Playfield } from "../view/playfield";
import type { Entry } from "./high-scores";
import type { Recording } from "./recording";

/** What the title screen has chosen. */
export interface Choice {
	rules: Rules;
	players: 1 | 2;
	/** The user's own, for a mode that takes levels. */
	level: Level | undefined;
}

export interface Player {
	/** 1 or 2. */
	readonly number: number;
	readonly game: Game;
	readonly recording: Recording | undefined;
	/** How long they have played. It stops when their score is final. */
	ticks: number;
	/** A game that is quit is not scored. */
	quit: boolean;
	/** Their final score, once there is one. */
	entry: Entry | undefined;
}

/** A game for each player. Both get the same seed, so neither has the better luck. */
export class Match {
	readonly players: Player[] = [];
	readonly mode: string;
	/** A level of the user's own could be worth anything, so it stays out of the high scores. */
	readonly ranked: boolean;
	current: Player;
	/** The current player's. A second one, kept waiting, would take 10 KB. */
	view: GameView;
	readonly #playfield: Playfield;

	constructor(choice: Choice, seed: number, playfield: Playfield, recorded: boolean) {
		const level = choice.rules.levelGrid ? choice.level : undefined;
		const rules = level ? withLevel(choice.rules, level) : choice.rules;
		this.mode = rules.name;
		this.ranked = !level;
		for (let number = 1; number <= choice.players; number++) {
			const game = new Game(rules, seed);
			const recording = { mode: rules.name, seed, runs: [], levelName: level?.name, level };
			this.players.push({
				number,
				game,
				recording: recorded ? recording : undefined,
				ticks: 0,
				quit: false,
				entry: undefined,
			});
		}
		this.#playfield = playfield;
		this.current = this.players[0];
		this.view = this.#viewOf(this.current);
	}

	handTo(player: Player): void {
		this.current = player;
		this.view = this.#viewOf(player);
	}

	/** The other player, if there is one who still has a game to play. */
	get waiting(): Player | undefined {
		const other = this.players[this.players.length - this.current.number];
		return other === this.current || other.game.over || other.quit ? undefined : other;
	}

	#viewOf({ game, number }: Player): GameView {
		const other = this.players.find((player) => player.number !== number);
		const turn = other && { player: number as 1 | 2, otherScore: other.game.score };
		return new GameView(game, this.#playfield, { ...turn, stripTaken: true });
	}
}
