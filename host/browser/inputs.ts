import { FIELD } from "../../src/engine/field";
import { FIRE, LEFT, PAUSE, RIGHT, type Buttons } from "../../src/engine/input/buttons";
import { Controls } from "../../src/engine/input/controls";
import { element } from "./dom";

/** By place on the keyboard, so that they lie together in every layout. */
const KEYS: Record<string, Buttons | undefined> = {
	ArrowLeft: LEFT,
	KeyA: LEFT,
	ArrowRight: RIGHT,
	KeyD: RIGHT,
	Space: FIRE,
	Enter: FIRE,
	ArrowUp: FIRE,
	Escape: PAUSE,
};

/** By their numbers in the standard gamepad layout. */
const GAMEPAD_BUTTONS: Record<number, Buttons | undefined> = {
	0: FIRE,
	1: FIRE,
	2: FIRE,
	3: FIRE,
	9: PAUSE,
	14: LEFT,
	15: RIGHT,
};
const STICK_DEAD_ZONE = 0.4;

/** Keyboard, gamepads, the buttons on the page and the pointer, as the game's three buttons. */
export class Inputs {
	readonly controls = new Controls({ width: FIELD, height: FIELD, touch: true });
	/** What each key, finger and gamepad holds. A button is down while any of them holds it. */
	readonly #holds = new Map<string, Buttons>();
	readonly #onPress: () => void;

	constructor(canvas: HTMLCanvasElement, onPress: () => void) {
		this.#onPress = onPress;
		addEventListener("keydown", (event) => this.#keyDown(event));
		addEventListener("keyup", (event) => this.#hold(event.code, 0));
		this.#watchPointer(canvas);
		this.#watchPad([element("left"), element("right")], [LEFT, RIGHT]);
		this.#watchPad([element("fire")], [FIRE]);
		element("pause").onclick = () => [PAUSE, 0].forEach((held) => this.#hold("pause", held));
	}

	/** Gamepads send no events, so call this before every frame. */
	poll(): void {
		let held = 0;
		// A page that came by plain HTTP from another machine may have no gamepads at all.
		for (const gamepad of navigator.getGamepads?.() ?? []) {
			if (!gamepad) continue;
			gamepad.buttons.forEach(
				({ pressed }, at) => (held |= pressed ? (GAMEPAD_BUTTONS[at] ?? 0) : 0),
			);
			if (Math.abs(gamepad.axes[0]) > STICK_DEAD_ZONE) held |= gamepad.axes[0] < 0 ? LEFT : RIGHT;
		}
		this.#hold("gamepad", held);
	}

	releaseAll(): void {
		this.#holds.clear();
		this.controls.releaseAll();
	}

	#hold(source: string, buttons: Buttons): void {
		const before = this.#holds.get(source) ?? 0;
		if (buttons === before) return;
		if (buttons & ~before) this.#onPress();
		if (buttons) this.#holds.set(source, buttons);
		else this.#holds.delete(source);
		const held = [...this.#holds.values()].reduce((all, some) => all | some, 0);
		for (const button of [LEFT, RIGHT, FIRE, PAUSE])
			this.controls.set(button, (held & button) !== 0);
	}

	#keyDown(event: KeyboardEvent): void {
		if (event.ctrlKey || event.metaKey || event.altKey) return;
		const letter = event.key.toLowerCase();
		if (letter === "m" && !event.repeat) return element("mute").click();
		const button = letter === "p" ? PAUSE : KEYS[event.code];
		// Somebody who has tabbed to a control needs the arrows and the space bar for that.
		const onControl = (event.target as Element).matches("input, button");
		if (!button || (onControl && button !== PAUSE)) return;
		event.preventDefault();
		if (!event.repeat) this.#hold(event.code, button);
	}

	#watchPointer(canvas: HTMLCanvasElement): void {
		const touch = (event: PointerEvent): void => {
			const { left, top, width } = canvas.getBoundingClientRect();
			const scale = FIELD / width;
			this.controls.touch((event.clientX - left) * scale, (event.clientY - top) * scale);
		};
		let finger: number | undefined;
		canvas.onpointerdown = (event) => {
			if (event.button !== 0 || finger !== undefined) return;
			canvas.setPointerCapture((finger = event.pointerId));
			this.#onPress();
			touch(event);
		};
		canvas.onpointermove = (event) => {
			if (event.pointerId === finger) touch(event);
		};
		canvas.onpointerup = canvas.onpointercancel = (event) => {
			if (event.pointerId !== finger) return;
			finger = undefined;
			this.controls.lift();
		};
	}

	/** A thumb may slide from one button of a pad to the next without lifting. */
	#watchPad(faces: HTMLElement[], buttons: Buttons[]): void {
		const pad = faces[0].parentElement as HTMLElement;
		const move = (event: PointerEvent): void => {
			const past = faces.filter((face) => event.clientX > face.getBoundingClientRect().right);
			const at = event.buttons ? Math.min(past.length, faces.length - 1) : -1;
			this.#hold(`pointer ${event.pointerId}`, buttons[at] ?? 0);
			faces.forEach((face, index) => face.classList.toggle("down", index === at));
		};
		pad.onpointerdown = (event) => {
			pad.setPointerCapture(event.pointerId);
			move(event);
		};
		pad.onpointermove = pad.onpointerup = pad.onpointercancel = move;
		pad.oncontextmenu = (event) => event.preventDefault();
	}
}
