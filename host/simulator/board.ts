// The manifest calls this module host/current/board, so its neighbours are named from there.
import Modules from "modules";
import type Preference from "preference";
import Time from "time";
import type { Board } from "../../src/engine/board";
import { FIRE, LEFT, RIGHT } from "../../src/engine/input/buttons";
import { Controls } from "../../src/engine/input/controls";
import { openDisplay } from "../current/display";
import { listenToKeys, pointerFor } from "../simulator/input";
import { Panel } from "../simulator/panel";
import { openSpeaker } from "../simulator/speaker";

const DOMAIN = "xs-invaders";

export function openBoard(): Board {
	const controls = new Controls({ width: screen.width, height: screen.height, touch: true });
	const panel = new Panel();
	const pointer = pointerFor(controls, panel);
	const reclaimScreen = (): void => {
		(screen as SimulatorScreen).context = pointer;
	};
	listenToKeys(controls);
	reclaimScreen();
	// On Linux this module reads its file as it loads, so it cannot be preloaded with the rest.
	const preference = Modules.importNow("preference") as typeof Preference;
	const startMs = Time.ticks;

	return {
		name: "simulator",
		display: openDisplay(),
		controls,
		audio: openSpeaker(),
		storage: {
			read: (key) => preference.get(DOMAIN, key)?.toString(),
			write: (key, value) => preference.set(DOMAIN, key, value),
		},
		// Here the ticks are a float, where a board's are an integer.
		now: () => (Time.ticks - startMs) | 0,
		buttons: [
			{ button: LEFT, pin: "left arrow", needsPullUp: false },
			{ button: RIGHT, pin: "right arrow", needsPullUp: false },
			{ button: FIRE, pin: "space", needsPullUp: false },
		],
		adjustPanel: (settings) => panel.adjust(settings),
		locate: (x, y) => ({ x: panel.turnX(x), y: panel.turnY(y) }),
		lendScreen: () => controls.lift(),
		reclaimScreen,
	};
}
