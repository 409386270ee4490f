// The manifest names this module host/current/board, so its neighbours are in "../esp32".
import Time from "time";
import type { Board } from "../../src/engine/board";
import { Controls } from "../../src/engine/input/controls";
import { openDisplay } from "../current/display";
import { openAudio } from "../esp32/audio";
import { openBacklight } from "../esp32/backlight";
import { openButtons } from "../esp32/buttons";
import { config } from "../esp32/config";
import { watchForFaults } from "../esp32/faults";
import { openPanel } from "../esp32/panel";
import { storage } from "../esp32/storage";
import { openTouch } from "../esp32/touch";

export function openBoard(): Board {
	const lastFault = watchForFaults();
	const adjustPanel = openPanel();
	const display = openDisplay();
	const { width, height } = display.poco;
	const touch = openTouch();
	const controls = new Controls({ width, height, touch: !!touch });
	touch?.start(controls);

	return {
		name: config.board ?? "ESP32",
		display,
		controls,
		buttons: openButtons(controls),
		audio: openAudio(),
		storage,
		now: () => Time.ticks,
		adjustPanel:
			adjustPanel &&
			((settings) => {
				adjustPanel(settings);
				touch?.follow(settings);
			}),
		setBrightness: openBacklight(),
		lendScreen: () => touch?.handOver(true),
		reclaimScreen: () => touch?.handOver(false),
		lastFault,
	};
}
