import Timer from "timer";
import { openBoard } from "./host/current/board";
import { Cabinet } from "./src/cabinet/cabinet";
import { FIRE } from "./src/game/buttons";
import type { Board } from "./src/setup/board";
import { Setup } from "./src/setup/setup";

/** A timer with no repeat is dropped after it fires. Each frame sets the real wait. */
const REPEAT_MS = 17;

export default function main(): void {
	run(openBoard());
}

/** The cabinet has the board, except while the set-up screens borrow it. */
export function run(board: Board): void {
	let setup: Setup | undefined;
	const cabinet = new Cabinet(board, {
		lastFault: board.lastFault,
		onLoaded(settings) {
			board.adjustPanel?.(settings);
			board.setBrightness?.(settings.brightness);
		},
		onSetup: openSetup,
	});

	function openSetup(): void {
		setup = new Setup(board, cabinet, () => (setup = undefined));
	}

	// FIRE held at power-up opens the set-up, unless there is a fault to be read first.
	if (board.controls.stuck & FIRE && !board.lastFault) openSetup();

	Timer.repeat((timer) => {
		const waitMs = (setup ?? cabinet).frame();
		Timer.schedule(timer, waitMs, REPEAT_MS);
	}, REPEAT_MS);
}
