import { modes } from "../../resources/modes/index";
import type { Host } from "../engine/host";
import { Game } from "../game/game";
import { placeOf } from "./high-scores";
import { Match, type Choice, type Player } from "./match";
import type { Recording } from "./recording";
import { Demo } from "./screens/demo";
import { Initials } from "./screens/initials";
import { Notice } from "./screens/notice";
import { Pause } from "./screens/pause";
import { Play } from "./screens/play";
import { Result } from "./screens/result";
import { Scores } from "./screens/scores";
import type { Parts, Screen } from "./screens/screen";
import { Title } from "./screens/title";

interface FlowEvents {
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
	readonly #events: FlowEvents;
	#match: Match | undefined;
	#lastPlayed: Match | undefined;
	#play: Play | undefined;
	#demoMode = -1;

	constructor(parts: Parts, host: Host, events: FlowEvents) {
		this.#parts = parts;
		this.#host = host;
		this.#events = events;
	}

	get lastGame(): Recording | undefined {
		return this.#lastPlayed?.current.recording;
	}

	title(): void {
		this.#match = this.#play = undefined;
		const problem = this.#parts.saves.takeProblem();
		if (problem) return this.notice("STORAGE", problem);
		this.#events.onScreen(
			new Title(this.#parts, this.choice, {
				onPlay: () => this.#start(),
				onIdle: () => this.#attract(),
				onSetup: this.#events.onSetup,
			}),
		);
	}

	notice(heading: string, text: string): void {
		this.#events.onScreen(new Notice(this.#parts, heading, text, () => this.title()));
	}

	/** Only from play. */
	pause(): void {
		const play = this.#play as Play;
		this.#events.onScreen(
			new Pause(this.#parts, this.#match as Match, {
				onResume: () => this.#events.onScreen(play),
				onQuit: () => this.title(),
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
			this.#events.onScreen(new Demo(this.#parts, new Game(rules, this.#seed()), title));
		this.#events.onScreen(
			new Scores(this.#parts, { mode: rules.name, onPress: title, onIdle: demo }),
		);
	}

	#start(): void {
		const { canvas, saves } = this.#parts;
		const recorded = this.#host.record === true;
		// Nothing is written during play, so this is the last chance for a while.
		saves.flush();
		const match = new Match(this.choice, this.#seed(), canvas, recorded);
		this.#match = match;
		if (recorded) this.#lastPlayed = match;
		this.#play = new Play(this.#parts, match, {
			onPause: () => this.pause(),
			onOver: () => this.#result(match),
		});
		this.#events.onScreen(this.#play);
	}

	#placeOf(match: Match, player: Player): number {
		return match.ranked ? placeOf(player.game.score, this.#parts.saves.table(match.mode)) : -1;
	}

	#result(match: Match): void {
		// The better player signs first, in case there is room for only one.
		const signers = match.players
			.slice()
			.sort((a, b) => b.game.score - a.game.score || a.number - b.number);
		const highScore = this.#placeOf(match, signers[0]) >= 0;
		const onDone = (again: boolean): void => {
			if (highScore) this.#sign(match, signers, -1);
			else if (again) this.#start();
			else this.title();
		};
		this.#events.onScreen(new Result(this.#parts, match, { highScore, onDone }));
	}

	#sign(match: Match, [player, ...others]: Player[], lastPlace: number): void {
		const { mode } = match;
		const place = player ? this.#placeOf(match, player) : -1;
		if (place < 0) {
			const title = (): void => this.title();
			const options = { mode, newPlace: lastPlace, onPress: title, onIdle: title };
			return this.#events.onScreen(new Scores(this.#parts, options));
		}
		const { score } = player.game;
		const heading = match.players.length > 1 ? `PLAYER ${player.number}` : "HIGH SCORE";
		const onDone = (initials: string): void => {
			this.#parts.saves.addScore(mode, { initials, score });
			this.#sign(match, others, place);
		};
		this.#events.onScreen(new Initials(this.#parts, { heading, score, onDone }));
	}
}
