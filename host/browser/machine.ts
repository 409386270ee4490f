// Stands the cabinet on the page.
import { invaders } from "../../src/cabinet/invaders";
import { Machine } from "../../src/engine/machine";
import type { Level } from "../../src/game/level";
import { element, say } from "./dom";
import { offerLevels, offerReplay } from "./files";
import { Inputs } from "./inputs";
import { Picture } from "./picture";
import { offerMute, offerSettings } from "./settings";
import { Speaker } from "./speaker";
import { storage } from "./storage";

/** The file given with `--level`. The bundler fills it in. */
declare const FIRST_LEVEL: Level | undefined;

const canvas = element<HTMLCanvasElement>("screen");
const picture = new Picture(canvas);
const speaker = new Speaker();
const inputs = new Inputs(canvas, () => {
	speaker.wake();
	say("");
});
const host = {
	display: picture.display,
	controls: inputs.controls,
	audio: speaker.mixer,
	storage,
	now: () => performance.now(),
};
const machine = new Machine(host, invaders({ level: FIRST_LEVEL, record: true }));
const cabinet = machine.program;

offerSettings(machine);
offerMute(speaker);
offerLevels(cabinet);
offerReplay(cabinet);

addEventListener("blur", leave);
addEventListener("pagehide", leave);
document.addEventListener("visibilitychange", leave);
addEventListener("click", ({ detail }) => {
	// A phone counts a touch as permission for sound only when the finger lifts.
	speaker.wake();
	// After a click on a control the keys go back to the game, so that Space fires.
	if (detail > 0) setTimeout(() => canvas.focus({ preventScroll: true }));
});
requestAnimationFrame(frame);

function frame(): void {
	requestAnimationFrame(frame);
	// A button still held on a gamepad must not undo the pause.
	if (document.hasFocus()) inputs.poll();
	machine.frame();
	speaker.feed();
	picture.show();
	describe();
}

function leave(): void {
	inputs.releaseAll();
	machine.pause();
}

/** Keeps the buttons, and what a screen reader is told, in step with the game. */
function describe(): void {
	const { screen, game, lastGame } = cabinet;
	const label = `XS Invaders: ${screen}${game ? `, score ${game.score}` : ""}`;
	if (label === canvas.ariaLabel) return;
	canvas.ariaLabel = label;
	element("save").disabled = !lastGame;
	element("pause").disabled = screen !== "play" && screen !== "pause";
	element("pause").textContent = screen === "pause" ? "Resume" : "Pause";
}
