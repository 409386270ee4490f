import Timer from "timer";
import type { Cabinet } from "../cabinet/cabinet";
import { Clock } from "../cabinet/clock";
import type { Board } from "./board";
import { Navigator } from "./navigator";
import { PageView } from "./page-view";
import { PiuScreen } from "./piu-screen";

/** A timer with no repeat is dropped after it fires. Each tick sets the real wait. */
const REPEAT_MS = 17;

/**
 * Takes the screen from the cabinet, whose frames must have stopped. By `onClose` the cabinet has
 * it back, and shows the title or the error that ended the set-up.
 */
export function openSetup(board: Board, cabinet: Cabinet, onClose: () => void): void {
	cabinet.suspend();
	board.lendScreen();
	const clock = new Clock(board.now());
	const visit = new Navigator(board, cabinet);
	let piu: PiuScreen | undefined;
	let view: PageView | undefined;
	let fault: string | undefined;

	const fail = (error: unknown): void => {
		fault ??= String(error);
	};
	const frame = (): void => {
		piu ??= new PiuScreen(fail);
		view ??= new PageView(board.display, (index, step) => visit.tap(index, step));
		for (let ticks = clock.ticksDue(board.now()); ticks; ticks--) visit.tick();
		const scene = visit.takeScene();
		if (scene) view.show(scene);
	};
	const close = (): void => {
		Timer.clear(timer);
		piu?.close();
		board.reclaimScreen();
		try {
			visit.leave();
		} catch (error) {
			fail(error);
		}
		cabinet.resume(fault);
		onClose();
	};

	const timer = Timer.repeat(() => {
		try {
			frame();
		} catch (error) {
			fail(error);
		}
		if (fault !== undefined || visit.finished) close();
		else Timer.schedule(timer, clock.msToNextTick(board.now()), REPEAT_MS);
	}, REPEAT_MS);
}
