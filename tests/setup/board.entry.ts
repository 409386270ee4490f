// The app on a simulator that poses as a well-used board: it has pins, a backlight and full tables.
import Timer from "timer";
import { openBoard } from "../../host/current/board";
import { modes } from "../../resources/modes/index";
import { TABLE_LENGTH } from "../../src/cabinet/high-scores";
import { Saves } from "../../src/cabinet/saves";
import { invaders } from "../../src/cabinet/invaders";
import { run } from "../../src/engine/run";
import type { Storage } from "../../src/engine/host";
import { FIRE, LEFT, RIGHT } from "../../src/engine/input/buttons";

function fillTablesOnce(storage: Storage) {
	if (storage.read("filled")) return;
	storage.write("filled", "yes");
	const saves = new Saves(storage);
	for (const { name } of modes) {
		for (let i = 0; i < TABLE_LENGTH; i++)
			saves.addScore(name, { initials: "ZAP", score: 99_000 + i });
	}
	saves.flush();
}

export default function main() {
	const board = openBoard();
	fillTablesOnce(board.storage);
	// What passes has this much of the heap to spare.
	Object.assign(globalThis, { ballast: new ArrayBuffer(3072) });
	// A test has until then to hold keys down. They are found down, as at power-up.
	Timer.set(() => {
		const { down } = board.controls;
		for (const button of [LEFT, RIGHT, FIRE]) if (down & button) board.controls.foundDown(button);
		run(
			{
				...board,
				name: "devkit-st7789",
				buttons: [33, 14, 13].map((pin, i) => ({
					button: 1 << i,
					pin: `GPIO ${pin}`,
					needsPullUp: false,
				})),
				setBrightness(level) {
					if (level === 1) throw new Error("the bulb fell out");
				},
			},
			invaders(),
		);
	}, 10);
}
