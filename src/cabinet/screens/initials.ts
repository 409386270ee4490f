import { colors } from "../../../resources/palette";
import { FIRE, type Buttons } from "../../engine/input/buttons";
import { row, space, spread, stack, within, type Block } from "../../engine/video/layout";
import { INITIALS_LENGTH } from "../high-scores";
import type { Parts } from "../parts";
import { Menu, stepOf, turned } from "./menu";

const RUB_OUT = "<";
const BLANK = "_";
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
	readonly last: string;
	onDone(initials: string): void;
}

/** Three letters, each picked from a wheel or typed. */
export class Initials extends Menu {
	readonly name = "initials";
	readonly #options: InitialsOptions;
	#taken = "";
	#letter = "A";
	#turning = false;
	#heldTicks = 0;

	constructor(parts: Parts, options: InitialsOptions) {
		super(parts);
		this.#options = options;
		this.#suggest();
	}

	/** Takes a character from a keyboard, or "Backspace". False if the key means nothing here. */
	type(key: string): boolean {
		const letter = key.toUpperCase();
		if (key === "Backspace") this.#rubOut();
		else if (letter.length === 1 && LETTERS.includes(letter)) this.#take(letter);
		else return false;
		this.idleTicks = 0;
		return (this.stale = true);
	}

	protected respond(held: Buttons, pressed: Buttons): void {
		if (this.idleTicks >= GIVE_UP_TICKS) {
			return this.#options.onDone(this.#shown.replaceAll(RUB_OUT, "-").replaceAll(BLANK, "-"));
		}
		if (pressed) this.#turning = stepOf(pressed) !== 0;
		this.#heldTicks = pressed ? 0 : this.#heldTicks + 1;
		const due = this.#heldTicks >= REPEAT_AFTER_TICKS && this.#heldTicks % REPEAT_TICKS === 0;
		const step = stepOf(due && this.#turning ? held : pressed);
		if (step) this.#turn(step);
		if (!(pressed & FIRE) || this.justOpened) return;
		if (this.#letter === RUB_OUT) this.#rubOut();
		else this.#take(this.#letter);
	}

	/** The last initials, for as long as the letters agree with them. */
	get #suggested(): string {
		const { last } = this.#options;
		return last.startsWith(this.#taken) ? last : "";
	}

	get #shown(): string {
		const sofar = this.#taken + this.#letter;
		return (this.#suggested.startsWith(sofar) ? this.#suggested : sofar).padEnd(
			INITIALS_LENGTH,
			BLANK,
		);
	}

	#suggest(): void {
		this.#letter = this.#suggested[this.#taken.length] ?? this.#letter;
	}

	#turn(step: number): void {
		const wheel = this.#taken ? LETTERS + RUB_OUT : LETTERS;
		this.#letter = wheel[turned(wheel.indexOf(this.#letter), step, wheel.length)];
		this.stale = true;
		this.parts.sound.beep("move");
	}

	#take(letter: string): void {
		this.parts.sound.beep("select");
		this.#letter = letter;
		this.#taken += letter;
		if (this.#taken.length === INITIALS_LENGTH) this.#options.onDone(this.#taken);
		else this.#suggest();
	}

	#rubOut(): void {
		if (!this.#taken) return;
		this.parts.sound.beep("select");
		this.#letter = this.#taken.slice(-1);
		this.#taken = this.#taken.slice(0, -1);
	}

	protected content(): Block {
		const { style, controls } = this.parts;
		const { heading, score } = this.#options;
		const { next, previous } = controls.prompts;
		const head = [
			style.heading(heading, colors.yellow),
			style.heading(String(score), colors.white),
		];
		const arrow = style.heading(">", colors.cyan);
		const back = previous ? style.heading("<", colors.cyan) : space(arrow.width, 0);
		const boxes = row(
			this.#shown.split("").map((letter, at) => this.#box(letter, at)),
			style.narrow ? 4 : 6,
		);
		const letters = [
			style.sentence("YOUR INITIALS", colors.cyan),
			row([back, boxes, arrow], style.narrow ? 10 : 22),
		];
		const take = `${this.choose} TO ${this.#letter === RUB_OUT ? "GO BACK" : "TAKE IT"}`;
		const prompts = [
			style.sentence(`${previous ? `${previous} OR ` : ""}${next} FOR ANOTHER LETTER`, colors.grey),
			this.prompt(style.sentence(take, colors.green)),
		];
		return spread(
			[head, letters, prompts].map((part) => stack(part, style.gap)),
			style.field.height,
		);
	}

	#box(letter: string, at: number): Block {
		const { style } = this.parts;
		const current = this.#taken.length;
		const { width, height } = style.headingFace;
		const mark = within(
			width,
			height,
			style.heading(letter, at > current ? colors.grey : colors.white),
		);
		const pad = style.narrow || style.short ? 8 : 11;
		return style.panel(mark, at === current ? colors.yellow : colors.star, pad, pad);
	}
}
