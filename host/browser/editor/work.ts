import { recall, remember } from "../devices/storage";
import { say } from "../message";
import { draftSchema, firstDraft, type Draft, type Kind, type Sheet } from "./draft";

const KEY = "draft";
const UNDO_STEPS = 200;

/** The draft, with its undo history. Every change is stored at once, so a reload loses nothing. */
export class Work {
	draft: Draft = firstDraft();
	/** What is painted on one side is painted on the other too. */
	mirror = true;
	readonly #past: Draft[] = [];
	readonly #future: Draft[] = [];
	readonly #watchers: (() => void)[] = [];
	#letter = "";
	#gesture: unknown;
	#warned = false;

	constructor() {
		const text = recall(KEY);
		const stored = readDraft(text);
		if (stored) this.draft = stored;
		else if (text && remember(`${KEY}-unread`, text)) {
			say("Your last work is damaged, or from a later release. It has been put aside.", "problem");
		}
		// Another tab is editing too. Its next change must not be lost to this one's.
		addEventListener("storage", ({ key }) => {
			const draft = key?.endsWith(`/${KEY}`) && readDraft(recall(KEY));
			if (!draft) return;
			this.#past.push(this.draft);
			this.draft = draft;
			this.refresh();
		});
	}

	get sheet(): Sheet {
		return this.draft.sheets[this.draft.at];
	}

	/** Of the kind that is being painted and edited. */
	get letter(): string {
		return this.#letter in this.sheet.aliens ? this.#letter : Object.keys(this.sheet.aliens)[0];
	}

	set letter(letter: string) {
		this.#letter = letter;
		this.refresh();
	}

	get kind(): Kind {
		return this.sheet.aliens[this.letter];
	}

	get canUndo(): boolean {
		return this.#past.length > 0;
	}

	get canRedo(): boolean {
		return this.#future.length > 0;
	}

	/** `render` is called now, and after every change. */
	watch(render: () => void): void {
		this.#watchers.push(render);
		render();
	}

	refresh(): void {
		for (const render of this.#watchers) render();
	}

	/** Changes in a row that name the same gesture, such as one stroke, are undone as one. */
	change(edit: (sheet: Sheet, draft: Draft) => unknown, gesture: unknown = {}): void {
		const next = structuredClone(this.draft);
		edit(next.sheets[next.at], next);
		if (JSON.stringify(next) === JSON.stringify(this.draft)) return;
		if (gesture !== this.#gesture) this.#past.push(this.draft);
		if (this.#past.length > UNDO_STEPS) this.#past.shift();
		this.#future.length = 0;
		this.#adopt(next, gesture);
	}

	turnTo(at: number): void {
		this.#adopt({ ...this.draft, at });
	}

	undo(): void {
		this.#step(this.#past, this.#future);
	}

	redo(): void {
		this.#step(this.#future, this.#past);
	}

	#step(from: Draft[], to: Draft[]): void {
		const draft = from.pop();
		if (!draft) return;
		to.push(this.draft);
		this.#adopt(draft);
	}

	#adopt(draft: Draft, gesture?: unknown): void {
		this.draft = draft;
		this.#gesture = gesture;
		if (!remember(KEY, JSON.stringify(draft)) && !this.#warned) {
			this.#warned = true;
			say("This browser will not keep your work. Save it as a file before you leave.", "problem");
		}
		this.refresh();
	}
}

function readDraft(text: string | undefined): Draft | undefined {
	try {
		return draftSchema.parse(JSON.parse(text ?? ""));
	} catch {
		return undefined;
	}
}
