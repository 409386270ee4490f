import type { Cabinet } from "../../cabinet/cabinet";
import type { Board } from "../board";
import { FrameClock } from "../frame-clock";
import { Navigator } from "./navigator";
import { PageView } from "./page-view";
import { PiuScreen } from "./piu-screen";

/**
 * Borrows the screen from the cabinet. By `onClose` the cabinet has it back, and shows the title or
 * the error that ended the set-up.
 */
export class Setup {
	readonly #board: Board;
	readonly #cabinet: Cabinet;
	readonly #onClose: () => void;
	readonly #clock: FrameClock;
	readonly #navigator: Navigator;
	#piu: PiuScreen | undefined;
	#view: PageView | undefined;
	#fault: string | undefined;

	constructor(board: Board, cabinet: Cabinet, onClose: () => void) {
		this.#board = board;
		this.#cabinet = cabinet;
		this.#onClose = onClose;
		this.#clock = new FrameClock(board.now());
		this.#navigator = new Navigator(board, cabinet);
		cabinet.suspend();
	}

	/** To be called in place of the cabinet's. Returns the milliseconds until the next. */
	frame(): number {
		this.#attempt(() => this.#run());
		if (this.#fault !== undefined || this.#navigator.finished) this.#close();
		return this.#clock.msToNextTick(this.#board.now());
	}

	#run(): void {
		// Not in the constructor, which runs deep inside the cabinet's frame: a board's stack is small.
		this.#view ??= this.#takeScreen();
		for (let ticks = this.#clock.ticksDue(this.#board.now()); ticks; ticks--) {
			this.#navigator.tick();
		}
		const scene = this.#navigator.takeScene();
		if (scene) this.#view.show(scene);
	}

	#takeScreen(): PageView {
		this.#board.lendScreen();
		this.#piu = new PiuScreen(this.#board, (error) => this.#fail(error));
		return new PageView(this.#board.display, (index, step) => this.#navigator.tap(index, step));
	}

	#close(): void {
		this.#piu?.close();
		this.#board.reclaimScreen();
		this.#attempt(() => this.#navigator.leave());
		this.#cabinet.resume(this.#fault);
		this.#onClose();
	}

	#attempt(work: () => void): void {
		try {
			work();
		} catch (error) {
			this.#fail(error);
		}
	}

	#fail(error: unknown): void {
		this.#fault ??= String(error);
	}
}
