import { smallFace } from "../../../resources/font";
import { colors } from "../../../resources/palette";
import { FIRE, type Buttons } from "../../engine/input/buttons";
import { lettersIn, spread, stack, within, type Block } from "../../engine/video/layout";
import { wrap } from "../../engine/wrap";
import type { Choice } from "../choice";
import type { Offer } from "../offers";
import type { Parts } from "../parts";
import { Menu, stepOf, turned } from "./menu";
import { dots, logo, particulars, wheel } from "./title-parts";
import { worthsOf, type Worth } from "./worths";

const IDLE_TICKS = 12 * 60;
const WIGGLE_TICKS = 30;
/** Left alone, the line under the wheel goes on to how to play, and then to how to pause. */
const HINT_TICKS = 4 * 60;

/** After a game FIRE is ignored for a moment, so that the end of a double press starts no other. */
export type Arrival = "with-tune" | "quietly" | "from-game";

interface TitleOptions {
	readonly arrival: Arrival;
	onPlay(): void;
	onIdle(): void;
	/** Absent where there are no set-up screens. */
	readonly onSetup: (() => void) | undefined;
}

/** The modes, the number of players and the set-up, on one wheel. */
export class Title extends Menu {
	readonly name = "title";
	readonly #choice: Choice;
	readonly #options: TitleOptions;
	readonly #items: readonly (Offer | "players" | "set-up")[];
	#index: number;
	#worths: readonly Worth[];

	constructor(parts: Parts, choice: Choice, options: TitleOptions) {
		super(parts);
		const { offers } = choice;
		this.#choice = choice;
		this.#options = options;
		this.#items = options.onSetup ? [...offers, "players", "set-up"] : [...offers, "players"];
		this.#index = offers.indexOf(choice.offer);
		this.#worths = worthsOf(choice.offer.preview());
		if (options.arrival !== "quietly") parts.sound.playTitle();
	}

	protected respond(_held: Buttons, pressed: Buttons): void {
		if (stepOf(pressed)) this.#turn(stepOf(pressed));
		const deaf = this.#options.arrival === "from-game" && this.justOpened;
		if (pressed & FIRE && !deaf) this.#take();
		else if (this.idleTicks >= IDLE_TICKS && !this.#buttonHeld) this.#leave(this.#options.onIdle);
		else if (this.idleTicks % WIGGLE_TICKS === 0) this.stale = true;
	}

	/** It may be on its way to opening the set-up. */
	get #buttonHeld(): boolean {
		const { down, stuck } = this.parts.controls;
		return down !== stuck;
	}

	#turn(step: number): void {
		this.#index = turned(this.#index, step, this.#items.length);
		this.parts.sound.beep("move");
		const item = this.#items[this.#index];
		if (typeof item !== "object") return;
		this.#choice.offer = item;
		this.#worths = worthsOf(item.preview());
		// Each preview of a level brings its own art, which the pen would otherwise keep.
		this.parts.playfield.canvas.pen.load([], []);
	}

	#take(): void {
		const item = this.#items[this.#index];
		if (item === "set-up") return this.#leave(this.#options.onSetup);
		if (item !== "players") return this.#leave(this.#options.onPlay);
		this.#choice.players = this.#choice.players === 1 ? 2 : 1;
		this.parts.sound.beep("select");
	}

	#leave(next: (() => void) | undefined): void {
		this.parts.sound.stop();
		next?.();
	}

	protected content(): Block {
		const { style, saves, controls } = this.parts;
		const { offer } = this.#choice;
		const [name, blurb, action] = this.#describe();
		const frame = (this.idleTicks / WIGGLE_TICKS) & 1;
		const chooser = [
			wheel(style, name, controls.prompts.previous !== undefined),
			this.#line(blurb, colors.grey),
			dots(style, this.#items.length, this.#index),
		];
		return spread(
			[
				logo(style),
				particulars(style, offer, saves.table(offer.table), this.#worths, frame),
				stack(chooser, style.short ? 4 : 6),
				this.prompt(this.#line(this.#promptTo(action), colors.green)),
			],
			style.field.height,
		);
	}

	/** It always takes the same room, which on a narrow field is two lines. */
	#line(words: string, color: number): Block {
		const { style } = this.parts;
		const count = style.narrow ? 2 : 1;
		const lines = wrap(words, lettersIn(style.field.width)).slice(0, count);
		return within(0, count * (smallFace.height + 3) - 3, style.sentence(lines.join("\n"), color));
	}

	#promptTo(action: string): string {
		const { scheme, hasTouch, prompts } = this.parts.controls;
		const gap = this.parts.style.narrow ? "\n" : ", ";
		if (!prompts.previous) return `${prompts.next} FOR MORE${gap}${this.choose} ${action}`;
		return `${this.choose}${hasTouch && scheme !== "touch" ? " OR TAP HERE" : ""} ${action}`;
	}

	#describe(): [name: string, blurb: string, action: string] {
		const item = this.#items[this.#index];
		const { players, offer } = this.#choice;
		const { steer, fire, pause, choose } = this.parts.controls.prompts;
		if (item === "set-up") return ["SET-UP", "Sound, display and buttons", "TO OPEN"];
		if (item === "players") {
			if (players === 1) return ["1 PLAYER", "Two can take turns, life by life", "TO CHANGE"];
			return ["2 PLAYERS", `Turn to a mode, then ${choose} to start`, "TO CHANGE"];
		}
		const hints = [
			offer.blurb,
			fire ? `${steer} to move, ${fire} to shoot` : `${steer} to move. It fires itself`,
			`${pause} to pause`,
		];
		const hint = hints[((this.idleTicks / HINT_TICKS) | 0) % hints.length];
		return [offer.label, hint, players === 1 ? "TO PLAY" : "FOR 2 PLAYERS"];
	}
}
