import { LEFT, RIGHT, type Buttons } from "../../engine/input/buttons";
import type { Page } from "../../engine/video/page";
import type { Parts, Screen, ScreenName } from "./screen";

/** A screen that is a page of text and pictures. */
export abstract class Menu implements Screen {
	abstract readonly name: ScreenName;
	readonly cannonX = -1;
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
		this.parts.canvas.cut(null, this.page());
	}

	tick(held: Buttons, pressed: Buttons): void {
		this.ageTicks++;
		this.idleTicks = pressed ? 0 : this.idleTicks + 1;
		if (pressed) this.stale = true;
		this.listen();
		this.respond(held, pressed);
	}

	draw(): void {
		if (this.stale) this.parts.canvas.show(this.page());
		this.stale = false;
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

/** Stays shut until the buttons have rested, so that mashing FIRE gets nobody past a screen. */
export class Gate {
	open = false;
	#waitTicks: number;

	constructor(minTicks: number = REST_TICKS) {
		this.#waitTicks = minTicks;
	}

	/** True in the tick that it opens. */
	watch(held: Buttons): boolean {
		if (this.open) return false;
		this.#waitTicks = Math.max(this.#waitTicks - 1, held ? REST_TICKS : 0);
		return (this.open = this.#waitTicks === 0);
	}
}
