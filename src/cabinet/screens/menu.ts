import { LEFT, RIGHT, type Buttons } from "../../engine/input/buttons";
import type { Page } from "../../engine/video/page";
import type { Parts, Screen, ScreenName } from "./screen";

const DOUBLE_PRESS_TICKS = 20;

/** A screen that is a page of text and pictures. */
export abstract class Menu implements Screen {
	abstract readonly name: ScreenName;
	protected readonly parts: Parts;
	/** Since it was made, and since the last press. */
	protected ageTicks = 0;
	protected idleTicks = 0;
	/** Set it to have the page made and shown again. A press always does. */
	protected stale = false;

	constructor(parts: Parts) {
		this.parts = parts;
	}

	protected abstract page(): Page;
	protected abstract respond(held: Buttons, pressed: Buttons): void;

	enter(): void {
		this.parts.playfield.cut(null, this.page());
	}

	tick(held: Buttons, pressed: Buttons): void {
		this.ageTicks++;
		this.idleTicks = pressed ? 0 : this.idleTicks + 1;
		if (pressed) this.stale = true;
		this.listen();
		this.respond(held, pressed);
	}

	draw(): void {
		if (this.stale) this.parts.playfield.show(this.page());
		this.stale = false;
	}

	/** A press may still be meant for the screen before this one. */
	protected get justOpened(): boolean {
		return this.ageTicks <= DOUBLE_PRESS_TICKS;
	}

	/** Gives the sound its turn in this tick. */
	protected listen(): void {
		this.parts.sound.idle();
	}
}

/**
 * -1 for LEFT and 1 for RIGHT. Menus turn before they look at FIRE: when the two stand in for a
 * stuck FIRE, the second press then undoes the turn of the first.
 */
export function stepOf(buttons: Buttons): number {
	return (buttons & RIGHT ? 1 : 0) - (buttons & LEFT ? 1 : 0);
}

const REST_TICKS = 30;

/**
 * Stays shut for a time, and then until the buttons have rested, so that the last shots of a game
 * get nobody past a screen. Whoever goes on tapping means it, and waits twice that time at most.
 */
export class Gate {
	open = false;
	#waitTicks: number;
	#patienceTicks: number;

	constructor(minTicks: number = REST_TICKS) {
		this.#waitTicks = minTicks;
		this.#patienceTicks = 2 * minTicks;
	}

	/** True in the tick that it opens. */
	watch(held: Buttons): boolean {
		if (this.open) return false;
		this.#waitTicks = Math.max(this.#waitTicks - 1, held ? REST_TICKS : 0);
		return (this.open = this.#waitTicks === 0 || --this.#patienceTicks === 0);
	}
}
