import "piu/MC";
import type { Board } from "../board";

/** Room for the busiest form. Each letter takes an entry in both. */
const COMMAND_LIST_BYTES = 6144;
const DISPLAY_LIST_BYTES = 8192;

/** What the screen tells its `context`. Piu puts its view there. */
interface Context {
	onIdle(): void;
	onTouchBegan(id: number, x: number, y: number, ticks: number): void;
	onTouchMoved(id: number, x: number, y: number, ticks: number): void;
	onTouchEnded(id: number, x: number, y: number, ticks: number): void;
}

type View = Context & { readonly poco: { close(): void } };
type PiuHost = typeof screen & { context: Context; stop(): void };

/**
 * A Piu application that can be closed, which Piu itself does not offer. It stands between the
 * screen and Piu's view, so that afterwards no timer or late touch can reach the view or keep it
 * in memory.
 */
export class PiuScreen implements Context {
	readonly #board: Board;
	#view: View | undefined;
	#onError: ((error: unknown) => void) | undefined;

	constructor(board: Board, onError: (error: unknown) => void) {
		this.#board = board;
		new Application(null, {
			commandListLength: COMMAND_LIST_BYTES,
			displayListLength: DISPLAY_LIST_BYTES,
		});
		this.#view = (screen as PiuHost).context as View;
		this.#onError = onError;
		(screen as PiuHost).context = this;
	}

	onIdle(): void {
		this.#tell((view) => view.onIdle());
	}

	onTouchBegan(id: number, x: number, y: number, ticks: number): void {
		const at = this.#locate(x, y);
		this.#tell((view) => view.onTouchBegan(id, at.x, at.y, ticks));
	}

	onTouchMoved(id: number, x: number, y: number, ticks: number): void {
		const at = this.#locate(x, y);
		this.#tell((view) => view.onTouchMoved(id, at.x, at.y, ticks));
	}

	onTouchEnded(id: number, x: number, y: number, ticks: number): void {
		const at = this.#locate(x, y);
		this.#tell((view) => view.onTouchEnded(id, at.x, at.y, ticks));
	}

	/** Not from inside a behavior: Piu goes on to draw when one returns. */
	close(): void {
		(screen as PiuHost).stop();
		this.#view?.poco.close();
		this.#view = this.#onError = undefined;
		Object.assign(globalThis, { application: undefined });
	}

	#locate(x: number, y: number): { x: number; y: number } {
		return this.#board.locate?.(x, y) ?? { x, y };
	}

	#tell(event: (view: View) => void): void {
		try {
			if (this.#view) event(this.#view);
		} catch (error) {
			this.#onError?.(error);
		}
	}
}
