// What the benchmark plays. It runs unchanged on Node, on bare XS and in the simulator build.
import { modes } from "../../resources/modes/index";
import { Autopilot } from "../../src/cabinet/autopilot";
import { invaders } from "../../src/cabinet/invaders";
import { Machine } from "../../src/engine/machine";
import type { AudioOut } from "../../src/engine/audio/audio-out";
import { FIRE, RIGHT, type Buttons } from "../../src/engine/input/buttons";
import { Controls } from "../../src/engine/input/controls";
import type { Display } from "../../src/engine/video/display";
import type { Game } from "../../src/game/game";

export interface Workload {
	readonly mode: string;
	/** Whole games are played until there have been this many frames of play. */
	readonly frames: number;
}

export interface Meter {
	/** Must call `frame` once. */
	around(frame: () => void): void;
	/** Follows `around` unless that frame ended the game. */
	count(game: Game): void;
	/** After each frame between games. */
	between?(): void;
}

/** The autopilot plays a real cabinet through its debounced buttons. Only the cabinet is metered. */
export function playWorkload(
	{ mode, frames }: Workload,
	devices: { display: Display; audio: AudioOut | undefined },
	meter: Meter,
): void {
	const controls = new Controls({ width: 240, height: 240, touch: false });
	const storage = { read: (): undefined => undefined, write: (): void => undefined };
	let nowMs = 0;
	const machine = new Machine({ ...devices, controls, storage, now: () => nowMs }, invaders());
	const cabinet = machine.program;

	let held: Buttons = 0;
	let changes: Buttons = 0;
	const frame = (): void => {
		for (let left = changes; left; left &= left - 1) {
			controls.edge(left & -left, (held & left & -left) !== 0, nowMs);
		}
		nowMs += machine.frame();
	};
	const hold = (wanted: Buttons): void => {
		// No finger changes a button in two frames running.
		changes = (wanted ^ held) & ~changes;
		held ^= changes;
	};
	const unmetered = (buttons: Buttons, count: number): void => {
		while (count--) {
			hold(buttons);
			frame();
			meter.between?.();
		}
	};
	const press = (button: Buttons): void => {
		unmetered(0, 3);
		unmetered(button, 2);
	};

	for (let turns = modes.findIndex(({ name }) => name === mode); turns > 0; turns--) press(RIGHT);
	for (let played = 0; played < frames;) {
		while (cabinet.screen !== "title") unmetered(0, 1);
		press(FIRE);
		const game = cabinet.game as Game;
		const autopilot = new Autopilot(game);
		while (!game.over) {
			hold(autopilot.buttons());
			meter.around(frame);
			if (game.over) break; // That frame put up the result.
			if (cabinet.game !== game) throw new Error("The game stopped with an error");
			meter.count(game);
			if (game.phase === "play") played++;
		}
	}
}
