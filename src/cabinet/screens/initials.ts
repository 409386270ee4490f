import { largeFace } from "../../../resources/font";
import { colors } from "../../../resources/palette";
import { FIRE, type Buttons } from "../../engine/input/buttons";
import { label, panel, type Item, type Page } from "../../engine/video/page";
import { Effect } from "../../game/cues";
import { INITIALS_LENGTH } from "../high-scores";
import { Menu, stepOf } from "./menu";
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
	/** What this player signed last time, or "". */
	readonly suggested: string;
	onDone(initials: string): void;
}

export class Initials extends Menu {
	readonly name = "initials";
	readonly #options: InitialsOptions;
	#taken = "";
	#letter = "A";
	#heldTicks = 0;

	constructor(parts: Parts, options: InitialsOptions) {
		super(parts);
		this.#options = options;
		this.#offerLetter();
	}

	/** Takes a character from a keyboard, or "Backspace". False if the key means nothing here. */
	type(key: string): boolean {
		const letter = key.toUpperCase();
		if (key !== "Backspace" && !(letter.length === 1 && LETTERS.includes(letter))) return false;
		this.idleTicks = 0;
		this.stale = true;
		if (key === "Backspace" && !this.#taken) return true;
		this.#letter = key === "Backspace" ? RUB_OUT : letter;
		this.#take();
		return true;
	}

	protected respond(held: Buttons, pressed: Buttons): void {
		if (this.idleTicks >= GIVE_UP_TICKS) {
			return this.#options.onDone(this.#shown.replaceAll(RUB_OUT, "-").replaceAll("_", "-"));
		}

		this.#heldTicks = pressed ? 0 : this.#heldTicks + 1;
		const repeats = this.#heldTicks >= REPEAT_AFTER_TICKS && this.#heldTicks % REPEAT_TICKS === 0;
		const step = stepOf(repeats ? held : pressed);
		if (step) this.#turn(step);
		if (pressed & FIRE && !this.justOpened) this.#take();
	}

	get #shown(): string {
		const suggested = this.#suggested.slice(this.#taken.length + 1);
		return (this.#taken + this.#letter + suggested).padEnd(INITIALS_LENGTH, "_");
	}

	/** Another first letter is another person, who has no use for the rest. */
	get #suggested(): string {
		const { suggested } = this.#options;
		return suggested.startsWith(this.#taken) ? suggested : "";
	}

	#offerLetter(): void {
		this.#letter = this.#suggested[this.#taken.length] ?? this.#letter;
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
			else this.#offerLetter();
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
			const current = at === this.#taken.length;
			const x = 66 + 38 * at;
			page.push(
				panel(120, 32, 36, current ? colors.yellow : colors.star, x),
				label(this.#shown[at], 131, at > this.#taken.length ? colors.grey : colors.white, {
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
