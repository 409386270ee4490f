import type { SoundBank } from "./audio/bank";
import { Synth } from "./audio/synth";
import type { Activity, Program } from "./cartridge";
import type { Field } from "./field";
import { FIRE, PAUSE, RIGHT, type Buttons } from "./input/buttons";
import type { Machine } from "./machine";
import { theme } from "./theme";
import type { Box } from "./video/box";
import { plain, type Canvas, type Scene } from "./video/canvas";
import { boldFace, smallFace } from "./video/font";
import { framed, pageOf, stack, text } from "./video/layout";
import { Pen } from "./video/pen";
import { BLANK, placeOf, Presenter } from "./video/presenter";
import type { Sheet } from "./video/sprite";
import { Surround } from "./video/surround";

/** Somebody who is still firing as a game ends must get to see the score. */
const DEAF_TICKS = 20;

/** A title, a pause and a field of one colour, for a game that wants no screens of its own. */
export abstract class BasicProgram implements Program, Scene {
	activity: Activity = "rest";
	readonly field: Field;
	readonly presenter: Presenter;
	readonly canvas: Canvas;
	readonly sound: Synth;
	readonly #machine: Machine;
	readonly #surround: Surround;
	#deafTicks = 0;

	constructor(machine: Machine, sheet: Sheet, bank: SoundBank) {
		const { field, host } = machine;
		const pen = new Pen(host.display);
		pen.load([sheet], [smallFace]);
		this.field = field;
		this.presenter = new Presenter(
			pen,
			placeOf(field, pen.poco.width),
			plain(pen, theme.background),
		);
		this.canvas = this.presenter.canvas;
		this.sound = new Synth(host.audio, bank);
		this.#machine = machine;
		this.#surround = new Surround(pen, field, theme.row);
	}

	abstract readonly playerX: number;
	/** Lines for the title, such as the best score. Each may have 18 letters. */
	protected abstract summary(): string[];
	/** Makes ready for a new game. */
	protected abstract begin(): void;
	/** One tick of it. Call `home` when it is over. */
	protected abstract play(held: Buttons, pressed: Buttons): void;
	/** Once a frame of play: repaints what has moved. */
	protected abstract update(): void;
	/** Paints whatever the game has inside the box. */
	abstract paint(box: Box): void;

	home(): void {
		const { title, host, openSetup } = this.#machine;
		const { choose, next } = host.controls.prompts;
		const lines = [...this.summary(), `${choose}: PLAY`];
		this.#deafTicks = this.activity === "play" ? DEAF_TICKS : 0;
		this.activity = "rest";
		this.#surround.clear();
		this.presenter.cut(null, BLANK);
		this.#say(title, openSetup ? [...lines, `${next}: SET-UP`] : lines);
	}

	pause(): void {
		this.activity = "menu";
		this.#say("PAUSED", [`${this.#machine.host.controls.prompts.choose}: GO ON`]);
	}

	tick(held: Buttons, pressed: Buttons): void {
		this.sound.idle();
		if (this.activity === "rest") this.#onTitle(pressed);
		else if (this.activity === "menu") this.#whilePaused(pressed);
		else if (pressed & PAUSE) this.pause();
		else this.play(held, pressed);
	}

	draw(): void {
		if (this.activity === "play") this.update();
	}

	repaint(): void {
		this.#surround.clear();
		this.canvas.repaintAll();
	}

	#onTitle(pressed: Buttons): void {
		if (this.#deafTicks) {
			this.#deafTicks--;
		} else if (pressed & FIRE) {
			this.activity = "play";
			this.begin();
			this.presenter.cut(this, BLANK);
		} else if (pressed & RIGHT) {
			this.#machine.openSetup?.();
		}
	}

	#whilePaused(pressed: Buttons): void {
		if (!(pressed & (FIRE | PAUSE))) return;
		this.activity = "play";
		this.presenter.show(BLANK);
	}

	#say(heading: string, lines: string[]): void {
		const blocks = [
			text(heading, theme.yellow, boldFace),
			...lines.map((line) => text(line, theme.white)),
		];
		this.presenter.show(
			pageOf(this.field, framed(stack(blocks, 6), { border: theme.blue, padX: 8 })),
		);
	}
}
