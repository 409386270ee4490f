import { largeFace } from "../../../resources/font";
import { colors } from "../../../resources/palette";
import { FIRE, type Buttons } from "../../engine/input/buttons";
import { label, panel, type Item, type Page } from "../../engine/video/page";
import { Effect } from "../../game/cues";
import { INITIALS_LENGTH } from "../high-scores";
import { Gate, Menu, stepOf } from "./menu";
import type { Parts } from "./screen";

const RUB_OUT = "<";
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";
/** A held button repeats. */
const REPEAT_AFTER_TICKS = 24;
const REPEAT_TICKS = 6;
/** Whoever walks away keeps their score, under the letters that they left. */
const GIVE_UP_TICKS = 30 * 60;

interface InitialsOptions {
	readonly heading: string;
	readonly score: number;
	onDone(initials: string): void;
}

export class Initials extends Menu {
	readonly name = "initials";
	readonly #options: InitialsOptions;
	readonly #gate = new Gate();
	#taken = "";
	#letter = "A";
	#heldTicks = 0;

	constructor(parts: Parts, options: InitialsOptions) {
		super(parts);
		this.#options = options;
	}

	protected respond(held: Buttons, pressed: Buttons): void {
		if (this.#gate.watch(held)) this.stale = true;
		if (this.idleTicks >= GIVE_UP_TICKS) {
			const letter = this.#letter === RUB_OUT ? "" : this.#letter;
			return this.#options.onDone((this.#taken + letter).padEnd(INITIALS_LENGTH, "-"));
		}
		if (!this.#gate.open) return;

		this.#heldTicks = pressed ? 0 : this.#heldTicks + 1;
		const repeats = this.#heldTicks >= REPEAT_AFTER_TICKS && this.#heldTicks % REPEAT_TICKS === 0;
		const step = stepOf(repeats ? held : pressed);
		if (step) this.#turn(step);
		if (pressed & FIRE) this.#take();
	}

	#turn(step: number): void {
		const wheel = this.#taken ? LETTERS + RUB_OUT : LETTERS;
		this.#letter = wheel[(wheel.indexOf(this.#letter) + step + wheel.length) % wheel.length];
		this.stale = true;
		this.parts.sound.play(Effect["menu-move"]);
	}

	#take(): void {
		this.parts.sound.play(Effect["menu-select"]);
		if (this.#letter === RUB_OUT) {
			this.#letter = this.#taken.slice(-1);
			this.#taken = this.#taken.slice(0, -1);
		} else {
			this.#taken += this.#letter;
			if (this.#taken.length === INITIALS_LENGTH) this.#options.onDone(this.#taken);
		}
	}

	protected page(): Page {
		const face = largeFace;
		const page: Item[] = [
			label(this.#options.heading, 36, colors.yellow, { face }),
			label(String(this.#options.score), 66, colors.white, { face }),
			label("YOUR INITIALS", 104, colors.cyan),
		];
		for (let at = 0; at < INITIALS_LENGTH; at++) {
			const current = at === this.#taken.length && this.#gate.open;
			const x = 66 + 38 * at;
			page.push(
				panel(120, 32, 36, current ? colors.yellow : colors.star, x),
				label(current ? this.#letter : (this.#taken[at] ?? "_"), 131, colors.white, {
					face,
					x: x + 11,
				}),
			);
		}
		return [
			...page,
			label("<", 131, colors.cyan, { face, x: 34 }),
			label(">", 131, colors.cyan, { face, right: 206 }),
			label(
				this.#letter === RUB_OUT ? "FIRE GOES BACK" : "FIRE TAKES THE LETTER",
				176,
				colors.grey,
			),
		];
	}
}
