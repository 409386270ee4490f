// mcsim loads skins itself, as JavaScript, and gives them its own modules.
import { ControlsColumn, InfoRow } from "ControlsPane";
import { DeviceBehavior, DeviceContainer, DeviceScreen } from "DevicePane";

/** As macOS names them. On Linux the keys come through window-linux.c. */
const BUTTONS = {
	"\uF700": "U",
	"\uF701": "D",
	x: "S",
	"\uF702": "L",
	"\uF703": "R",
	" ": "F",
	"\r": "F",
	p: "P",
	"\x1B": "P",
};

const ARROWS = { label: "Move", value: "Left and right arrows" };
const FIRE = { label: "Fire, choose", value: "Space or Return" };
const PAUSE = { label: "Pause", value: "P or Esc" };
const TOUCH = { label: "Touch", value: "The pointer" };
const TWO_IN_MENUS = { label: "In a menu", value: "Left is next, right chooses" };

function helpFor({ scheme, touch }) {
	const buttons = { touch: [], "two-buttons": [ARROWS, TWO_IN_MENUS] }[scheme] ?? [ARROWS, FIRE];
	return [...buttons, PAUSE, ...(touch ? [TOUCH] : [])];
}

class KeysBehavior extends DeviceBehavior {
	onKeyDown(container, key) {
		this.postKey(container, "+", key);
	}
	onKeyUp(container, key) {
		this.postKey(container, "-", key);
	}
	postKey(container, sign, key) {
		const button = BUTTONS[key.toLowerCase()];
		if (button) this.postMessage(container, sign + button);
	}
}

/** mcsim picks the skin whose size names the library's folder, or else the first by title. */
export function skin(width, height, controls = { touch: true }) {
	return {
		applicationName: `${width}x${height}`,
		title: `xs-invaders, ${width} × ${height}`,
		Workers: {},
		ControlsTemplate: ControlsColumn.template(() => ({
			contents: helpFor(controls).map((row) => InfoRow(row)),
		})),
		DeviceTemplate: DeviceContainer.template(($) => ({
			Behavior: KeysBehavior,
			contents: [DeviceScreen($, { left: 0, top: 0, width, height })],
		})),
	};
}
