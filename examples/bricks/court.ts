// The rules. They draw nothing and play nothing, but tell what happened.
import {
	add,
	clamp,
	fromInt,
	LEFT,
	perTick,
	quotient,
	RIGHT,
	timesInt,
	toInt,
	ZERO,
} from "xs-invaders/engine";
import type { Buttons, Field, Fixed } from "xs-invaders/engine";
import { sprites } from "./art";

const { ball, bat, brick } = sprites;
export const CEILING = 12;
const WALL_TOP = 28;
const BAT_PIXELS_A_TICK = 3;
/** Sideways speed for each pixel between the middle of the bat and the ball. */
const SPIN = perTick(8);

interface CourtEvents {
	onBat(): void;
	onBrick(cell: number): void;
	onMiss(): void;
}

export class Court {
	readonly columns: number;
	/** 1 for each brick that stands, row by row. */
	readonly bricks: number[];
	readonly batY: number;
	batX: number;
	/** The middle of the ball. Until it is served, it rides on the bat. */
	x: Fixed = ZERO;
	y: Fixed = ZERO;
	#dx: Fixed = ZERO;
	#dy: Fixed = ZERO;
	#left: number;
	readonly #wallLeft: number;
	readonly #field: Field;
	readonly #speed: Fixed;
	readonly #events: CourtEvents;

	constructor(field: Field, wall: number, events: CourtEvents) {
		this.columns = quotient(field.width - 8, brick.width);
		this.#left = this.columns * (field.height > 200 ? 6 : 4);
		this.bricks = new Array(this.#left).fill(1);
		this.batX = field.width >> 1;
		this.batY = field.height - 10;
		this.#wallLeft = (field.width - this.columns * brick.width) >> 1;
		this.#field = field;
		this.#speed = perTick(Math.min(220, field.height / 2 + 20 * wall));
		this.#events = events;
	}

	get cleared(): boolean {
		return this.#left === 0;
	}

	brickX(cell: number): number {
		return this.#wallLeft + (cell % this.columns) * brick.width;
	}

	brickY(cell: number): number {
		return WALL_TOP + quotient(cell, this.columns) * brick.height;
	}

	/** The cell at a pixel, which may be outside the wall. */
	cellAt(x: number, y: number): number {
		const column = clamp((x - this.#wallLeft) >> 4, 0, this.columns - 1);
		return ((y - WALL_TOP) >> 3) * this.columns + column;
	}

	tick(held: Buttons, serve: boolean): void {
		const step = (held & RIGHT ? BAT_PIXELS_A_TICK : 0) - (held & LEFT ? BAT_PIXELS_A_TICK : 0);
		this.batX = clamp(this.batX + step, bat.width >> 1, this.#field.width - (bat.width >> 1));
		if (this.#dy) return this.#fly();
		this.x = fromInt(this.batX + 4);
		this.y = fromInt(this.batY - (ball.height >> 1));
		if (serve) this.#leaveBat();
	}

	/** One way at a time, so that the ball turns back along the way that it hit. */
	#fly(): void {
		const x = add(this.x, this.#dx);
		const outside = toInt(x) < 2 || toInt(x) > this.#field.width - 2;
		if (outside || this.#breaks(x, this.y)) this.#dx = timesInt(this.#dx, -1);
		else this.x = x;

		const y = add(this.y, this.#dy);
		if (toInt(y) < CEILING + 2 || this.#breaks(this.x, y)) this.#dy = timesInt(this.#dy, -1);
		else this.y = y;

		const below = toInt(this.y) + (ball.height >> 1) - this.batY;
		const aside = toInt(this.x) - this.batX;
		const reach = (bat.width + ball.width) >> 1;
		if (this.#dy > 0 && below >= 0 && below < 6 && aside > -reach && aside < reach)
			this.#leaveBat();
		else if (toInt(this.y) > this.#field.height) {
			this.#dy = ZERO;
			this.#events.onMiss();
		}
	}

	#leaveBat(): void {
		// Never straight up, or it could go up and down one gap for ever.
		this.#dx = timesInt(SPIN, toInt(this.x) - this.batX || 1);
		this.#dy = timesInt(this.#speed, -1);
		this.#events.onBat();
	}

	#breaks(x: Fixed, y: Fixed): boolean {
		const cell = this.cellAt(toInt(x), toInt(y));
		if (cell < 0 || !this.bricks[cell]) return false;
		this.bricks[cell] = 0;
		this.#left--;
		this.#events.onBrick(cell);
		return true;
	}
}
