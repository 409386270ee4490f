import { modes } from "../../resources/modes/index";
import { Saves } from "../../src/cabinet/saves";
import type { AudioOut } from "../../src/engine/audio/audio-out";
import { FIRE, LEFT, RIGHT } from "../../src/engine/input/buttons";
import { Random } from "../../src/engine/random";
import type { Display } from "../../src/engine/video/display";
import { ok } from "../logic/harness";
import { masher } from "../logic/players";
import { MemoryStorage, Rig } from "../logic/rig";

const MINUTE = 3600;

/** Full tables take the most memory. Their scores are low, so that there is still room to sign. */
function wellUsed() {
	const storage = new MemoryStorage();
	const saves = new Saves(storage);
	for (const { name } of modes) {
		for (let score = 1; score <= 5; score++) saves.addScore(name, { initials: "OLD", score });
	}
	saves.flush();
	return storage;
}

/** Memory is at its fullest when two players play again: four games are held for a moment. */
function playAgainInPairs(rig: Rig) {
	const { cabinet } = rig;
	const die = () => {
		if (cabinet.game!.phase === "play") cabinet.game!.hitCannon();
		return 0;
	};
	rig.wait(1).press(LEFT, FIRE);
	for (const { name } of modes) {
		rig.press(RIGHT, FIRE).reach("result", die).wait(100).press(FIRE);
		ok(cabinet.screen === "play" && cabinet.game!.rules.name === name);
		rig.reach("result", die).reach("title");
	}
}

/**
 * Hands the cabinet to a masher, a finger, the autopilot and nobody, by turns. Calls `rest` on the
 * title after each turn. The clock wraps two minutes in.
 */
export function soak(
	minutes: number,
	devices: { display?: Display; audio: AudioOut; mix(): void },
	rest: (rig: Rig) => void,
) {
	const random = new Random(24);
	const rig = new Rig({
		...devices,
		storage: wellUsed(),
		blind: !devices.display,
		touch: true,
		startMs: 2 ** 31 - 120_000,
	});
	const { cabinet, controls } = rig;
	const visits: Record<string, number> = {};
	let [frames, screen] = [0, ""];
	rig.afterFrame = () => {
		devices.mix();
		frames++;
		if (screen !== cabinet.screen) visits[(screen = cabinet.screen)] = (visits[screen] ?? 0) + 1;
		ok(screen !== "notice", `an error was shown in frame ${frames}`);
		const game = cabinet.game;
		if (!game || frames % 64) return;
		const counters = game.score | game.formation.revision | game.stage.revision | game.wave;
		ok(counters >= 0 && counters < 1 << 24, "a counter is running away");
	};

	const finger = () => {
		if (!random.below(12)) controls.touch(random.below(240), random.below(240));
		else if (!random.below(20)) controls.lift();
		return 0;
	};
	playAgainInPairs(rig);
	for (let turn = 0; frames < minutes * MINUTE; turn++) {
		const mash = masher(turn, 1 + random.below(90));
		const skilled = () => (cabinet.screen === "play" ? rig.autopilot() : mash());
		const player = [mash, skilled, finger, () => 0][turn % 4];
		for (let left = random.below(3 * MINUTE); left > 0; left--) rig.hold(player());

		// Left alone, every screen but the pause leads back to the title.
		controls.lift();
		rig.wait(3);
		if (cabinet.screen === "pause") rig.press(FIRE);
		rig.reach("title");
		rest(rig);
	}
	return visits;
}
