import { largeFace, logoFace } from "../../../resources/font";
import { modes } from "../../../resources/modes/index";
import { colors } from "../../../resources/palette";
import { frozen } from "../../engine/frozen";
import { FIRE, type Buttons } from "../../engine/input/buttons";
import { label, panel, picture, type Item, type Page } from "../../engine/video/page";
import { Effect } from "../../game/cues";
import { kindsIn } from "../../game/layout";
import { withLevel, type Rules } from "../../game/rules";
import { TABLE_LENGTH } from "../high-scores";
import type { Choice } from "../match";
import { Menu, stepOf } from "./menu";
import type { Parts } from "./screen";

const IDLE_TICKS = 12 * 60;
const WIGGLE_TICKS = 30;

const LOGO: Page = frozen([
	label("XS", 16, colors.cyan, { face: largeFace }),
	label("INVADERS", 38, colors.blue, { face: logoFace, x: 28 }),
	label("INVADERS", 36, colors.yellow, { face: logoFace, x: 26 }),
]);

interface TitleEvents {
	/** FIRE is ignored for a moment. */
	readonly deaf: boolean;
	onPlay(): void;
	onIdle(): void;
	/** Absent where there are no set-up screens. */
	readonly onSetup: (() => void) | undefined;
}

/** The modes, the number of players and the set-up, on one wheel that LEFT and RIGHT turn. */
export class Title extends Menu {
	readonly name = "title";
	readonly #choice: Choice;
	readonly #events: TitleEvents;
	readonly #items: readonly (Rules | "players" | "set-up")[];
	#index: number;

	constructor(parts: Parts, choice: Choice, events: TitleEvents) {
		super(parts);
		this.#choice = choice;
		this.#events = events;
		this.#items = events.onSetup ? [...modes, "players", "set-up"] : [...modes, "players"];
		this.#index = modes.indexOf(choice.rules);
	}

	protected respond(_held: Buttons, pressed: Buttons): void {
		if (stepOf(pressed)) this.#turn(stepOf(pressed));
		if (pressed & FIRE && !(this.#events.deaf && this.justOpened)) this.#take();
		else if (this.idleTicks >= IDLE_TICKS) this.#events.onIdle();
		else if (this.idleTicks % WIGGLE_TICKS === 0) this.stale = true;
	}

	#turn(step: number): void {
		this.#index = (this.#index + step + this.#items.length) % this.#items.length;
		const item = this.#items[this.#index];
		if (typeof item === "object") this.#choice.rules = item;
		this.parts.sound.play(Effect["menu-move"]);
	}

	#take(): void {
		const item = this.#items[this.#index];
		if (item === "set-up") return this.#events.onSetup?.();
		if (item !== "players") return this.#events.onPlay();
		this.#choice.players = this.#choice.players === 1 ? 2 : 1;
		this.parts.sound.play(Effect["menu-select"]);
	}

	protected page(): Page {
		const [name, blurb, action] = this.#describe();
		const { length } = this.#items;
		const dots = this.#items.map((_, at) =>
			panel(209, 4, 4, at === this.#index ? colors.white : colors.star, 123 - 5 * length + 10 * at),
		);
		return [
			...LOGO,
			panel(158, 216, 30, colors.blue),
			label("<", 166, colors.cyan, { face: largeFace, x: 22 }),
			label(">", 166, colors.cyan, { face: largeFace, right: 218 }),
			label(name, 166, colors.white, { face: largeFace }),
			label(blurb, 195, colors.grey),
			label(`${this.parts.hasTouch ? "FIRE OR TAP HERE" : "FIRE"} ${action}`, 223, colors.green),
			...dots,
			...this.#bestScores(),
			...this.#points(),
		];
	}

	#describe(): [name: string, blurb: string, action: string] {
		const item = this.#items[this.#index];
		const { players, level } = this.#choice;
		if (item === "set-up") return ["SET-UP", "Sound, display and buttons", "TO OPEN"];
		if (item === "players") {
			return [
				players === 1 ? "1 PLAYER" : "2 PLAYERS",
				"Two take turns, life by life",
				"TO CHANGE",
			];
		}
		const blurb = item.levelGrid && level ? `Your level: ${level.name}` : item.blurb;
		return [item.name, blurb, players === 1 ? "TO PLAY" : "FOR 2 PLAYERS"];
	}

	#bestScores(): Item[] {
		const { name } = this.#choice.rules;
		const table = this.parts.saves.table(name);
		const items = [label(`BEST: ${name}`, 80, colors.cyan, { x: 130 })];
		for (let place = 0; place < TABLE_LENGTH; place++) {
			const entry = table[place];
			const color = entry ? (place ? colors.white : colors.yellow) : colors.star;
			items.push(
				label(entry?.initials ?? "---", 93 + 11 * place, color, { x: 130 }),
				label(String(entry?.score ?? 0), 93 + 11 * place, color, { right: 213 }),
			);
		}
		return items;
	}

	/** What each alien of the first wave is worth. */
	#points(): Item[] {
		const { rules, level } = this.#choice;
		const { waves, saucer } = level && rules.levelGrid ? withLevel(rules, level) : rules;
		const frame = (this.idleTicks / WIGGLE_TICKS) & 1;
		const kinds = kindsIn(waves[0]).slice(0, 3);
		const rows = kinds.map((kind) => ({ sprite: kind.frames[frame], worth: String(kind.points) }));
		if (saucer) rows.push({ sprite: saucer.sprite, worth: "??" });
		return [
			label("POINTS", 80, colors.cyan, { x: 42 }),
			...rows.flatMap(({ sprite, worth }, row) => [
				picture(sprite, 44, 93 + 14 * row),
				label(worth, 95 + 14 * row, colors.white, { right: 84 }),
			]),
		];
	}
}
