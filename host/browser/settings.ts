import type { Cabinet } from "../../src/cabinet/cabinet";
import type { Machine } from "../../src/engine/machine";
import type { Settings } from "../../src/engine/settings";
import { Effect } from "../../src/game/cues";
import { element, say } from "./dom";
import type { Speaker } from "./speaker";
import { storage } from "./storage";

const SWITCHES = ["music", "demoSound", "overlay"] as const;

/** Joins the page's form controls to the cabinet's settings. */
export function offerSettings(machine: Machine<Cabinet>): void {
	const cabinet = machine.program;
	show(machine.settings);
	// Another tab has saved. Unless this one catches up, its next save loses that one's scores.
	addEventListener("storage", () => {
		machine.reloadSaves();
		show(machine.settings);
	});

	const volume = element("volume");
	volume.oninput = () => machine.changeSettings({ volume: volume.valueAsNumber });
	volume.onchange = () => cabinet.sound.play(Effect["menu-select"]);

	for (const name of SWITCHES) {
		const box = element(name);
		box.onchange = () => machine.changeSettings({ [name]: box.checked });
	}

	element("erase").onclick = () => {
		if (!confirm("Erase the high scores of every mode?")) return;
		cabinet.eraseScores();
		say("The high scores are erased.");
	};
}

/** Muting belongs to the page: it is at once, and leaves the volume as it was. */
export function offerMute(speaker: Speaker): void {
	const mute = element("mute");
	mute.onchange = () => {
		speaker.muted = mute.checked;
		unlessForbidden(() => storage.write("muted", String(mute.checked)));
	};
	unlessForbidden(() => (speaker.muted = mute.checked = storage.read("muted") === "true"));
}

function show(settings: Settings): void {
	element("volume").valueAsNumber = settings.volume;
	for (const name of SWITCHES) element(name).checked = settings[name];
}

function unlessForbidden(useStorage: () => void): void {
	try {
		useStorage();
	} catch {
		// The cabinet has already said that nothing can be saved.
	}
}
