import { largeFace } from "../../../resources/font";
import { colors } from "../../../resources/palette";
import type { Buttons } from "../../engine/input/buttons";
import { label, type Page } from "../../engine/video/page";
import { TABLE_LENGTH } from "../high-scores";
import { Menu } from "./menu";
import type { Parts } from "./screen";

const SHOW_TICKS = 6 * 60;

interface ScoresOptions {
	readonly mode: string;
	/** The places of the scores that have just been signed. */
	readonly newPlaces?: readonly number[];
	onPress(): void;
	onIdle(): void;
}

/** One mode's five best. */
export class Scores extends Menu {
	readonly name = "scores";
	readonly #options: ScoresOptions;

	constructor(parts: Parts, options: ScoresOptions) {
		super(parts);
		this.#options = options;
	}

	protected respond(_held: Buttons, pressed: Buttons): void {
		if (pressed && !(this.#options.newPlaces && this.justOpened)) this.#options.onPress();
		else if (this.idleTicks >= SHOW_TICKS) this.#options.onIdle();
	}

	protected page(): Page {
		const { mode, newPlaces } = this.#options;
		const table = this.parts.saves.table(mode);
		const face = largeFace;
		const page = [label("HIGH SCORES", 26, colors.yellow, { face }), label(mode, 50, colors.cyan)];
		for (let place = 0; place < TABLE_LENGTH; place++) {
			const entry = table[place];
			const y = 78 + 26 * place;
			const color = newPlaces?.includes(place) ? colors.green : entry ? colors.white : colors.star;
			page.push(
				label(String(place + 1), y, colors.grey, { face, x: 30 }),
				label(entry?.initials ?? "---", y, color, { face, x: 60 }),
				label(String(entry?.score ?? 0), y, color, { face, right: 210 }),
			);
		}
		return page;
	}
}
