import { element, make } from "../dom";
import type { Draft, Sheet } from "./draft";
import type { Work } from "./work";

/** A button for each item. The buttons are kept from one call to the next, and the focus with them. */
export function showButtons<Item>(
	id: string,
	items: readonly Item[],
	dress: (button: HTMLButtonElement, item: Item, at: number) => void,
): void {
	const list = element(id);
	while (list.children.length > items.length) list.lastChild?.remove();
	while (list.children.length < items.length) list.append(make("button"));
	items.forEach((item, at) => dress(list.children[at] as HTMLButtonElement, item, at));
}

/** Joins a text box, a number box or a list to the draft. What is typed in one visit is one step. */
export function bind(
	work: Work,
	id: string,
	get: () => string | number | undefined,
	set: (value: string, sheet: Sheet, draft: Draft) => unknown,
): void {
	const input = element(id);
	const show = (): unknown => (input.value = String(get() ?? ""));
	let visit = {};
	let typing = false;
	input.oninput = () => {
		if (!input.validity.valid) return;
		typing = true;
		work.change((sheet, draft) => set(input.value, sheet, draft), visit);
		typing = false;
	};
	input.onchange = () => {
		visit = {};
		input.reportValidity();
	};
	// What was refused does not stay there, looking as if it had been taken.
	input.onblur = show;
	work.watch(() => typing || show());
}

/** Resolves to the answer that was chosen, or to "" for Cancel. */
export function ask(question: string, answers: readonly string[]): Promise<string> {
	const buttons = answers.map((answer) => make("button", { value: answer }, answer));
	const cancel = make("button", { value: "", autofocus: true }, "Cancel");
	const form = make("form", { method: "dialog", className: "row" }, cancel, ...buttons);
	const dialog = make("dialog", { ariaLabel: question }, make("p", {}, question), form);
	document.body.append(dialog);
	dialog.showModal();
	return new Promise((resolve) => {
		dialog.onclose = () => (dialog.remove(), resolve(dialog.returnValue));
	});
}
