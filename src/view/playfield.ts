import type { Field } from "../engine/field";
import type { Display } from "../engine/video/display";
import { Pen } from "../engine/video/pen";
import { placeOf, Presenter } from "../engine/video/presenter";
import { Starfield } from "./starfield";

/** The part of the screen in which games and menus are shown, over the stars. */
export class Playfield extends Presenter {
	readonly field: Field;
	readonly stars: Starfield;

	constructor(display: Display, field: Field) {
		const stars = new Starfield(display, field);
		super(new Pen(display), placeOf(field, display.poco.width), stars);
		this.field = field;
		this.stars = stars;
	}
}
