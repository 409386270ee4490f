import { largeFace } from "../../../resources/font";
import { colors } from "../../../resources/palette";
import type { Buttons } from "../../engine/input/buttons";
import { label, panel, type Page } from "../../engine/video/page";
import { Gate, Menu } from "./menu";
import type { Parts } from "./screen";

const SHOW_TICKS = 10 * 60;
const LINE_LENGTH = 33;
const MAX_LINES = 8;

function wrap(text: string): string[] {
	const lines: string[] = [];
	while (text && lines.length < MAX_LINES) {
		const space = text.length > LINE_LENGTH ? text.lastIndexOf(" ", LINE_LENGTH) : -1;
		const end = space > 0 ? space : LINE_LENGTH;
		lines.push(text.slice(0, end));
		text = text.slice(end).trim();
	}
	return lines;
}

/** Tells the player that something went wrong. */
export class Notice extends Menu {
	readonly name = "notice";
	readonly #heading: string;
	readonly #text: string;
	readonly #onDone: () => void;
	readonly #gate = new Gate();

	constructor(parts: Parts, heading: string, text: string, onDone: () => void) {
		super(parts);
		this.#heading = heading;
		this.#text = text;
		this.#onDone = onDone;
	}

	protected respond(held: Buttons, pressed: Buttons): void {
		this.#gate.watch(held);
		if ((pressed && this.#gate.open) || this.ageTicks >= SHOW_TICKS) this.#onDone();
	}

	protected page(): Page {
		return [
			panel(40, 220, 160, colors.orange),
			label(this.#heading, 52, colors.orange, { face: largeFace }),
			...wrap(this.#text).map((line, row) => label(line, 80 + 12 * row, colors.white)),
			label("PRESS ANY BUTTON", 184, colors.grey),
		];
	}
}
