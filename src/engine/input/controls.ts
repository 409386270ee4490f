import { FIRE, LEFT, RIGHT, type Buttons } from "./buttons";
import { Contact } from "./contact";
import { Finger } from "./finger";

export { PAUSE, STEER_ONLY_HEIGHT } from "./finger";

/** Gathers buttons and touch as they happen, and gives the cabinet one mask a tick. */
export class Controls {
	/** Something has happened that `read` must look into. Otherwise it repeats `#last`. */
	#news = false;
	#last: Buttons = 0;
	#down: Buttons = 0;
	/** Presses that no tick has seen yet. */
	#latched: Buttons = 0;
	#stuck: Buttons = 0;
	/** For LEFT, RIGHT and FIRE: a button's index is `button >> 1`. */
	readonly #contacts = [new Contact(), new Contact(), new Contact()];
	#bouncing = false;
	readonly #finger: Finger;
	readonly hasTouch: boolean;

	/** Takes the size of the whole screen. */
	constructor(layout: { width: number; height: number; touch: boolean }) {
		this.#finger = new Finger(layout.width, layout.height);
		this.hasTouch = layout.touch;
	}

	/** The live levels, stuck buttons included. */
	get down(): Buttons {
		return this.#down;
	}

	/** Down since power-up and never released. These are left out of `read`. */
	get stuck(): Buttons {
		return this.#stuck;
	}

	/** Seen to chatter as no finger can, like a pin with no pull-up. */
	get floating(): Buttons {
		let floating = 0;
		for (let i = 0; i < 3; i++) if (this.#contacts[i].floating) floating |= 1 << i;
		return floating;
	}

	/** From a clean source: a keyboard, a gamepad, a replay. */
	set(button: Buttons, down: boolean): void {
		if (down) {
			this.#latched |= button & ~this.#down;
			this.#down |= button;
		} else {
			this.#down &= ~button;
			this.#stuck &= ~button;
		}
		this.#news = true;
	}

	/** From a contact that may bounce. A slow frame can make the news late, so only `read` settles. */
	edge(button: Buttons, down: boolean, nowMs: number): void {
		const contact = this.#contacts[button >> 1];
		contact.edge(down, nowMs);
		this.set(button, contact.down);
		if (contact.down !== down) this.#bouncing = true;
	}

	/** For a contact that is closed at power-up. It counts for nothing until it has opened. */
	foundDown(button: Buttons): void {
		const contact = this.#contacts[button >> 1];
		contact.down = contact.raw = true;
		this.#down |= button;
		this.#stuck |= button;
	}

	/** Where the finger or the pointer is, in screen pixels. */
	touch(x: number, y: number): void {
		this.#finger.touch(x, y);
		this.#news = true;
	}

	lift(): void {
		this.#finger.lift();
	}

	/** For when the releases will never come, as after a window loses the focus. */
	releaseAll(): void {
		this.#down &= this.#stuck;
		this.#latched = 0;
		this.#finger.cancel();
		this.#news = true;
	}

	/** Call once a tick. `cannonX` is the cannon's centre in the playfield, or -1 in a menu. */
	read(nowMs: number, cannonX: number): Buttons {
		if (!this.#news) return this.#last;
		if (this.#bouncing) this.#settle(nowMs);

		// A button let go and pressed again between two ticks shows as up for one, or the press is lost.
		const again = this.#latched & this.#last;
		const held = this.#down & ~this.#stuck;
		let buttons = (held | this.#latched) & ~again;
		this.#latched = again;
		if (this.#finger.active) buttons |= this.#finger.read(cannonX);
		this.#news = buttons !== held || again !== 0 || this.#bouncing || this.#finger.active;

		// Without FIRE no menu could be left, so the other two together stand in for it.
		if (this.#stuck & FIRE && held === (LEFT | RIGHT)) buttons |= FIRE;
		return (this.#last = buttons);
	}

	#settle(nowMs: number): void {
		this.#bouncing = false;
		for (let i = 0; i < 3; i++) {
			const contact = this.#contacts[i];
			if (contact.down === contact.raw) continue;
			contact.settle(nowMs);
			this.set(1 << i, contact.down);
			this.#bouncing ||= contact.down !== contact.raw;
		}
	}
}
