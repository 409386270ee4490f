import { modes } from "../../resources/modes/index";
import type { Host } from "../engine/host";
import { Game } from "../game/game";
import { UNSIGNED, type Entry } from "./high-scores";
import { Match, type Choice, type Player } from "./match";
import type { Recording } from "./recording";
import { Demo } from "./screens/demo";
import { Initials } from "./screens/initials";
import { Pause } from "./screens/pause";
import { Play } from "./screens/play";
import { Result } from "./screens/result";
import { Scores } from "./screens/scores";
import type { Parts, Screen } from "./screens/screen";
import { Title } from "./screens/title";

interface FlowOptions {
	/** Keep each game's buttons. */
	readonly record: boolean;
	onScreen(screen: Screen): void;
	readonly onSetup: (() => void) | undefined;
}

/**
 * Which screen follows which.
 *
 *     title ─▶ play ─▶ result ─▶ initials ─▶ scores ─▶ title
 *       │       ⇅
 *       │     pause
 *       └─ idle ─▶ scores ─▶ demo ─▶ title
 */
export class Flow {
	readonly choice: Choice = { rules: modes[0], players: 1, level: undefined };
	readonly #parts: Parts;
	readonly #host: Host;
	readonly #options: FlowOptions;
	#match: Match | undefined;
	#lastPlayed: Match | undefined;
	#play: Play | undefined;
	#demoMode = -1;

	constructor(parts: Parts, host: Host, options: FlowOptions) {
		this.#parts = parts;
		this.#host = host;
		this.#options = options;
		this.choice.rules = modes.find(({ name }) => name === parts.saves.value.last.mode) ?? modes[0];
	}

	get lastGame(): Recording | undefined {
		return this.#lastPlayed?.current.recording;
	}

	/** From the start of a match until its scores are signed. */
	get midGame(): boolean {
		return this.#match !== undefined;
	}

	/** `deaf` keeps the second half of a double press from starting a game. */
	title(deaf: boolean = false): void {
		this.#match = this.#play = undefined;
		this.#options.onScreen(
			new Title(this.#parts, this.choice, {
				deaf,
				onPlay: () => this.#start(),
				onIdle: () => this.#attract(),
				onSetup: this.#options.onSetup,
			}),
		);
	}

	/** Only from play. */
	pause(): void {
		const play = this.#play as Play;
		this.#options.onScreen(
			new Pause(this.#parts, this.#match as Match, {
				onResume: () => this.#options.onScreen(play),
				onQuit: () => this.#quit(play, this.#match as Match),
			}),
		);
	}

	#seed(): number {
		return this.#host.now() & 0x7fffffff;
	}

	#attract(): void {
		this.#demoMode = (this.#demoMode + 1) % modes.length;
		const rules = modes[this.#demoMode];
		const title = (): void => this.title();
		const demo = (): void =>
			this.#options.onScreen(new Demo(this.#parts, new Game(rules, this.#seed()), title));
		this.#options.onScreen(
			new Scores(this.#parts, { mode: rules.name, onPress: title, onIdle: demo }),
		);
	}

	#start(): void {
		const { playfield, saves } = this.#parts;
		const recorded = this.#options.record;
		saves.remember({ mode: this.choice.rules.name });
		// Nothing is written during play, so this is the last chance for a while.
		saves.flush();
		const match = new Match(this.choice, this.#seed(), playfield, recorded);
		this.#match = match;
		if (recorded) this.#lastPlayed = match;
		this.#play = new Play(this.#parts, match, {
			onPause: () => this.pause(),
			onFinalScore: (player) => this.#save(match, player),
			onOver: () => this.#result(match),
		});
		this.#options.onScreen(this.#play);
	}

	/** A high score is safe from this moment. It is signed later, if there is time. */
	#save(match: Match, player: Player): void {
		const { saves } = this.#parts;
		player.entry = { initials: UNSIGNED, score: player.game.score, ticks: player.ticks };
		if (match.ranked) saves.addScore(match.mode, player.entry);
		saves.flush();
	}

	/** Only the player whose turn it is quits. */
	#quit(play: Play, match: Match): void {
		match.current.quit = !match.current.entry;
		const next = match.waiting;
		if (next) {
			play.handTo(next);
			return this.#options.onScreen(play);
		}
		const signers = this.#signers(match);
		if (signers.length) this.#sign(match, signers, []);
		else this.title(true);
	}

	/** The players whose scores stand in the table, the better first. */
	#signers(match: Match): Player[] {
		const { saves } = this.#parts;
		const place = ({ entry }: Player): number =>
			entry && match.ranked ? saves.find(match.mode, entry) : -1;
		return match.players
			.filter((player) => place(player) >= 0)
			.sort((a, b) => place(a) - place(b) || a.number - b.number);
	}

	#result(match: Match): void {
		const signers = this.#signers(match);
		if (!signers.length) this.#match = this.#play = undefined;
		const onDone = (again: boolean): void => {
			if (signers.length) this.#sign(match, signers, []);
			else if (again) this.#start();
			else this.title();
		};
		const highScore = signers.length > 0;
		this.#options.onScreen(new Result(this.#parts, match, { highScore, onDone }));
	}

	#sign(match: Match, [player, ...others]: Player[], newPlaces: number[]): void {
		const { mode } = match;
		const { saves } = this.#parts;
		if (!player) {
			this.#match = this.#play = undefined;
			const title = (): void => this.title(true);
			const options = { mode, newPlaces, onPress: title, onIdle: title };
			return this.#options.onScreen(new Scores(this.#parts, options));
		}
		const entry = player.entry as Entry;
		const signer = player.number === 1 ? "player1" : "player2";
		const onDone = (initials: string): void => {
			saves.remember({ [signer]: initials });
			this.#sign(match, others, [...newPlaces, saves.sign(mode, entry, initials)]);
		};
		const heading = match.players.length > 1 ? `PLAYER ${player.number}` : "HIGH SCORE";
		const options = { heading, score: entry.score, suggested: saves.value.last[signer], onDone };
		this.#options.onScreen(new Initials(this.#parts, options));
	}
}
