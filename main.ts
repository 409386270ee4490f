import Timer from "timer";
import { openBoard } from "./host/current/board";
import { Cabinet } from "./src/cabinet/cabinet";

/** A timer with no repeat is dropped after it fires. `frame` sets the real wait each time. */
const REPEAT_MS = 17;

export default function main(): void {
	const board = openBoard();
	const cabinet = new Cabinet(board, {
		lastFault: board.lastFault,
		onLoaded(settings) {
			board.adjustPanel?.(settings);
			board.setBrightness?.(settings.brightness);
		},
	});
	const timer = Timer.set(() => Timer.schedule(timer, cabinet.frame(), REPEAT_MS), 0, REPEAT_MS);
}
