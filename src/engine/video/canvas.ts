import { colors } from "../../../resources/palette";
import type { ActorsView } from "../../view/actors-view";
import type { AliensView } from "../../view/aliens-view";
import type { BunkersView } from "../../view/bunkers-view";
import { SCORE_LINE_HEIGHT, type ScoreLine } from "../../view/score-line";
import { starfield } from "../../view/starfield";
import { FIELD } from "../field";
import { frozen } from "../frozen";
import type { Bitmap, Display, Poco } from "./display";
import { paintPage, same, type Item, type Page } from "./page";
import { Pen } from "./pen";
import type { Sprite } from "./sprite";

/** Something that can draw whatever it has inside a rectangle of the playfield. */
export interface Layer {
	paint(left: number, top: number, right: number, bottom: number): void;
}

/** The parts of a game's picture. */
export interface Scene {
	readonly aliens: AliensView;
	readonly bunkers: BunkersView;
	readonly groundY: number;
	readonly actors: ActorsView;
	readonly scoreLine: ScoreLine;
}

export const BLANK: Page = frozen([]);

/** A large area goes out in bands this high, so that none can overflow Poco's display list. */
const BAND = 16;
const { star: STAR, space: SPACE } = colors;

/**
 * The screen. There is no frame buffer: to change something, ask for its rectangle to be painted
 * again, and every layer draws its share of that rectangle, from the stars up.
 */
export class Canvas {
	readonly #poco: Poco;
	/** From the screen's left edge to the playfield's. */
	readonly #offset: number;
	readonly #stars: Bitmap;
	scene: Scene | null = null;
	#page: Page = BLANK;
	/** There is more to a rectangle than the scene: a page, an overlay or an offset. */
	#dressed = true;
	#overlay: Layer | null = null;
	readonly pen: Pen;
	readonly display: Display;

	constructor(display: Display) {
		this.#poco = display.poco;
		this.#offset = (display.poco.width - FIELD) >> 1;
		this.#stars = starfield(display);
		this.pen = new Pen(display);
		this.display = display;
	}

	/** The hottest code in the game. A call costs more than a test, so no layer is called in vain. */
	repaint(left: number, top: number, right: number, bottom: number): void {
		const poco = this.#poco;
		const scene = this.scene;
		poco.begin(left + this.#offset, top, right - left, bottom - top);
		if (this.#offset) poco.origin(this.#offset, 0);
		poco.drawMonochrome(this.#stars, STAR, SPACE, 0, 0);
		if (scene) {
			if (bottom > scene.bunkers.top) {
				if (top < scene.bunkers.bottom) scene.bunkers.paint(left, right);
				if (bottom > scene.groundY) poco.fillRectangle(colors.ground, 0, scene.groundY, FIELD, 1);
			}
			if (top < scene.aliens.bottom) {
				const aliens = scene.aliens;
				if (aliens.rank) aliens.roster.paint(aliens.rank);
				else if (bottom > aliens.top && left < aliens.right && right > aliens.left) {
					aliens.paint(left, top, right, bottom);
				}
			}
			if (top < SCORE_LINE_HEIGHT) scene.scoreLine.paint(left, right);
			let actor = scene.actors.first;
			if (actor) {
				do {
					// Most actors are a pixel wide, so the first two tests settle it.
					if (actor.left >= right) continue;
					if (actor.right <= left) continue;
					if (actor.top >= bottom) continue;
					if (actor.bottom <= top) continue;
					let it: Sprite | null = actor.sprite as Sprite;
					// prettier-ignore
					do poco.drawMonochrome(this.pen.atlas, it.color, undefined, actor.left, actor.top, 0, it.atlasY, it.width, it.height);
					while ((it = it.over));
				} while ((actor = actor.next));
			}
		}
		if (this.#dressed) {
			if (this.#page !== BLANK) paintPage(this.pen, this.#page, top, bottom);
			if (this.#overlay) this.#overlay.paint(left, top, right, bottom);
			if (this.#offset) poco.origin();
		}
		poco.end();
	}

	/** For an area of any size, even one that leaves the playfield. */
	repaintArea(left: number, top: number, right: number, bottom: number): void {
		left = Math.max(0, left);
		right = Math.min(FIELD, right);
		bottom = Math.min(FIELD, bottom);
		for (let y = Math.max(0, top); y < bottom && left < right; y += BAND) {
			this.repaint(left, y, right, Math.min(bottom, y + BAND));
		}
	}

	/** Replaces all that is shown. */
	cut(scene: Scene | null, page: Page): void {
		this.scene = scene;
		this.#dress(page, this.#overlay);
		this.repaintArea(0, 0, FIELD, FIELD);
	}

	/** Shows another page, and repaints the items that differ. */
	show(page: Page): void {
		const old = this.#page;
		if (page === old) return;
		this.#dress(page, this.#overlay);
		this.#repaintMissing(old, page);
		this.#repaintMissing(page, old);
	}

	/** It is painted over everything, in the rectangles that are painted from now on. */
	setOverlay(overlay: Layer | null): void {
		this.#dress(this.#page, overlay);
	}

	/** Fills what the playfield leaves of a larger screen, with `strip` in the space below it. */
	paintSurround(strip: Page): void {
		const poco = this.#poco;
		const side = this.#offset;
		if (side) {
			this.#fill(0, 0, side, poco.height, BLANK);
			this.#fill(side + FIELD, 0, poco.width - side - FIELD, poco.height, BLANK);
		}
		if (poco.height > FIELD) this.#fill(side, FIELD, FIELD, poco.height - FIELD, strip);
	}

	#dress(page: Page, overlay: Layer | null): void {
		this.#page = page;
		this.#overlay = overlay;
		this.#dressed = page !== BLANK || overlay !== null || this.#offset !== 0;
	}

	#fill(x: number, y: number, width: number, height: number, page: Page): void {
		const poco = this.#poco;
		poco.begin(x, y, width, height);
		poco.fillRectangle(colors.bezel, x, y, width, height);
		poco.origin(x, 0);
		paintPage(this.pen, page, y, y + height);
		poco.origin();
		poco.end();
	}

	#repaintMissing(page: Page, other: Page): void {
		let done: Item | null = null;
		for (let i = 0; i < page.length; i++) {
			const item = page[i];
			if (i < other.length && same(item, other[i])) continue;
			// What stands on a panel has just been painted with it.
			if (done && contains(done, item)) continue;
			this.repaintArea(item.x, item.y, item.x + item.width, item.y + item.height);
			done = item;
		}
	}
}

function contains(outer: Item, inner: Item): boolean {
	const across = outer.x <= inner.x && inner.x + inner.width <= outer.x + outer.width;
	return across && outer.y <= inner.y && inner.y + inner.height <= outer.y + outer.height;
}
