import type { Cabinet } from "../../cabinet/cabinet";
import { Effect } from "../../game/cues";
import type { Board } from "../board";
import { FIRE, LEFT, RIGHT, type Buttons } from "../input/buttons";
import { homePage } from "./home-page";
import type { Page, Row, Visit } from "./page";

/** Left alone this long, the set-up closes. */
const IDLE_MS = 60_000;
/** A FIRE that is stuck opens the set-up at every power-up, so then it must not take long. */
const STUCK_IDLE_MS = 8000;
/** Several steps of the volume make one write. */
const SAVE_MS = 1000;
/** A finger that bounces must not answer the question that its tap has just raised. */
const NEW_PAGE_MS = 250;

/** All that the view has to show. */
export interface Scene {
	readonly page: Page;
	readonly rows: readonly Row[];
	/** Which row, or -1 for none. */
	readonly chosen: number;
	readonly adjusting: boolean;
	readonly hint: string;
}

/** One visit to the set-up: which page is open, and what buttons and taps do to it. */
export class Navigator implements Visit {
	readonly board: Board;
	readonly cabinet: Cabinet;
	/** The open page comes first, then those that led to it. */
	readonly #trail: { page: Page; chosen: number }[] = [];
	#adjusting = false;
	#changed = true;
	/** Whatever is down at the start has to be let go first. */
	#held: Buttons = LEFT | RIGHT | FIRE;
	#stuck: Buttons;
	#tap: { index: number; step: number } | undefined;
	#turnedMs = 0;
	#usedMs: number;
	#idleLimitMs = STUCK_IDLE_MS;

	constructor(board: Board, cabinet: Cabinet) {
		this.board = board;
		this.cabinet = cabinet;
		this.#stuck = board.controls.stuck;
		this.#usedMs = board.now();
		this.open(homePage(this));
	}

	/** The last page has been left, and the sound has died away. */
	get finished(): boolean {
		return !this.#trail.length && !this.cabinet.sound.busy;
	}

	open(page: Page): void {
		this.#trail.unshift({ page, chosen: 0 });
		this.#turned();
		page.onEnter?.();
	}

	back(): void {
		this.#turned();
		this.#trail.shift()?.page.onLeave?.();
	}

	leave(): void {
		while (this.#trail.length) this.back();
	}

	/** For the next tick to act on. `step` is -1 or 1 on a number's arrows, and otherwise 0. */
	tap(index: number, step: number): void {
		if (this.#since(this.#turnedMs) >= NEW_PAGE_MS) this.#tap = { index, step };
	}

	tick(): void {
		const { board, cabinet } = this;
		const nowMs = board.now();
		const held = board.controls.read(nowMs, -1);
		const pressed = held & ~this.#held;
		const { stuck } = board.controls;
		const used = pressed !== 0 || this.#tap !== undefined;
		this.#changed ||= used || stuck !== this.#stuck;
		this.#held = held;
		this.#stuck = stuck;
		if (used) this.#usedMs = nowMs;
		if (used || !(stuck & FIRE)) this.#idleLimitMs = IDLE_MS;

		const page = this.#trail[0]?.page;
		if (page?.tick?.(nowMs, held, pressed)) this.#changed = true;
		// What was pressed was meant for that page, and not for one that has just taken its place.
		if (page && page === this.#trail[0]?.page) {
			if (this.#tap) this.#touch(this.#tap.index, this.#tap.step);
			else if (pressed && !page.keepsButtons) this.#press(pressed);
		}
		this.#tap = undefined;

		cabinet.sound.idle();
		const idleMs = this.#since(this.#usedMs);
		if (idleMs >= this.#idleLimitMs) this.leave();
		// A flash write stops the processor for long enough to starve the sound.
		if ((idleMs >= SAVE_MS || this.finished) && !cabinet.sound.busy) cabinet.flush();
	}

	/** Gives each change once. */
	takeScene(): Scene | undefined {
		if (!this.#changed || !this.#trail.length) return undefined;
		this.#changed = false;
		const { page, chosen } = this.#trail[0];
		const rows = page.rows();
		const adjusting = this.#adjusting;
		const hint = adjusting
			? "LEFT and RIGHT change it.\nPress FIRE when it is right."
			: (page.hint?.() ?? rows[chosen].hint ?? "");
		return { page, rows, chosen: page.keepsButtons ? -1 : chosen, adjusting, hint };
	}

	#press(pressed: Buttons): void {
		const place = this.#trail[0];
		const rows = place.page.rows();
		// The step comes first. When LEFT and RIGHT stand in for FIRE, the second undoes the first.
		const step = (pressed & RIGHT ? 1 : 0) - (pressed & LEFT ? 1 : 0);
		if (this.#adjusting) rows[place.chosen].adjust?.(step);
		else place.chosen = (place.chosen + step + rows.length) % rows.length;
		if (!(pressed & FIRE)) return this.cabinet.sound.play(Effect["menu-move"]);

		const row = rows[place.chosen];
		if (row.adjust) this.#adjusting = !this.#adjusting;
		this.#take(row);
	}

	#touch(index: number, step: number): void {
		const place = this.#trail[0];
		const row = place.page.rows()[index];
		place.chosen = index;
		this.#adjusting = false;
		row.adjust?.(step);
		this.#take(row);
	}

	#take(row: Row): void {
		row.take?.();
		if (!row.quiet) this.cabinet.sound.play(Effect["menu-select"]);
	}

	#turned(): void {
		this.#turnedMs = this.board.now();
		this.#adjusting = false;
		this.#changed = true;
	}

	/** Right even when the clock wraps. */
	#since(thenMs: number): number {
		return (this.board.now() - thenMs) | 0;
	}
}
