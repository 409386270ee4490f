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

const HELP = [
	{ label: "Move", value: "Left and right arrows" },
	{ label: "Fire, choose", value: "Space or Return" },
	{ label: "Pause", value: "P or Esc" },
	{ label: "Touch", value: "The pointer" },
];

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
export function skin(width, height) {
	return {
		applicationName: `${width}x${height}`,
		title: `xs-invaders, ${width} × ${height}`,
		Workers: {},
		ControlsTemplate: ControlsColumn.template(() => ({
			contents: HELP.map((row) => InfoRow(row)),
		})),
		DeviceTemplate: DeviceContainer.template(($) => ({
			Behavior: KeysBehavior,
			contents: [DeviceScreen($, { left: 0, top: 0, width, height })],
		})),
	};
}
