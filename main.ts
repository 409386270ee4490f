import Timer from "timer";
import { openBoard } from "./host/current/board";
import { Cabinet } from "./src/cabinet/cabinet";
import type { Board } from "./src/engine/board";
import { FIRE } from "./src/engine/input/buttons";
import { Setup } from "./src/engine/setup/setup";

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
		// The same figure twice: with no repeat the timer is dropped, and with another Linux leaks one.
		Timer.schedule(timer, waitMs, waitMs);
	}, 1);
}
