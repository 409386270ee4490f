import Timer from "timer";
import { openBoard } from "./host/current/board";
import { Cabinet } from "./src/cabinet/cabinet";
import { FIRE } from "./src/game/buttons";
import type { Board } from "./src/setup/board";
import { openSetup } from "./src/setup/setup";

/** A timer with no repeat is dropped after it fires. `frame` sets the real wait each time. */
const REPEAT_MS = 17;

export default function main(): void {
	run(openBoard());
}

/** The cabinet and the set-up take turns with the board, for ever. */
export function run(board: Board): void {
	let setupChosen = false;
	const cabinet = new Cabinet(board, {
		lastFault: board.lastFault,
		onLoaded(settings) {
			board.adjustPanel?.(settings);
			board.setBrightness?.(settings.brightness);
		},
		onSetup: () => (setupChosen = true),
	});

	function play(): void {
		setupChosen = false;
		Timer.repeat(frame, REPEAT_MS);
	}

	function frame(timer: Timer): void {
		const waitMs = cabinet.frame();
		if (!setupChosen) return Timer.schedule(timer, waitMs, REPEAT_MS);
		Timer.clear(timer);
		openSetup(board, cabinet, play);
	}

	// FIRE held at power-up opens the set-up, unless there is a fault to be read first.
	if (board.controls.stuck & FIRE && !board.lastFault) openSetup(board, cabinet, play);
	else play();
}
