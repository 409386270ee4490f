import { Ladder, StickAxis } from "../../src/engine/input/analog";
import { DOWN, FIRE, LEFT, PAUSE, RIGHT, SECOND, UP } from "../../src/engine/input/buttons";
import { Controls } from "../../src/engine/input/controls";
import { buttonForKey } from "../../src/engine/input/keys";
import type { Scheme } from "../../src/engine/input/schemes";
import { equal, ok, test } from "./harness";
import { Rig } from "./rig";

function open(scheme?: Scheme, width = 240, height = 240) {
	return new Controls({ width, height, touch: true, scheme });
}

function play(controls: Controls, ticks: number) {
	return Array.from({ length: ticks }, () => controls.readPlay(0, 100));
}

function shots(masks: number[]) {
	return masks.filter((mask, i) => mask & FIRE && !(masks[i - 1] & FIRE)).length;
}

test("two buttons steer while the firing goes on by itself", () => {
	const controls = open("two-buttons");
	equal(shots(play(controls, 80)), 10);
	controls.set(LEFT, true);
	ok(play(controls, 80).every((mask) => (mask & ~FIRE) === LEFT));
});

test("two buttons pause when both are held, but not when a thumb rolls over", () => {
	const controls = open("two-buttons");
	play(controls, 1);
	controls.set(LEFT | RIGHT, true);
	equal(play(controls, 24).indexOf(PAUSE), 23);
	// Still held, they must not choose anything on the pause screen.
	equal(controls.readMenu(0), 0);
	controls.set(LEFT, false);
	equal(controls.readMenu(0), 0);
	controls.set(LEFT, true);
	equal(controls.readMenu(0), RIGHT);
});

test("the button that starts a game of two buttons does not steer", () => {
	const controls = open("two-buttons");
	controls.set(RIGHT, true);
	equal([controls.readMenu(0), play(controls, 1)[0] & RIGHT], [FIRE, 0]);
});

test("every scheme of buttons can pause", () => {
	const ways = { buttons: LEFT | RIGHT, stick: FIRE, keys: PAUSE, "two-buttons": LEFT | RIGHT };
	for (const [scheme, buttons] of Object.entries(ways)) {
		for (const holdToFire of [false, true]) {
			const controls = open(scheme as Scheme);
			controls.holdToFire = holdToFire;
			play(controls, 1);
			controls.set(buttons, true);
			ok(
				play(controls, 300).some((mask) => mask & PAUSE),
				scheme,
			);
		}
	}
});

test("a FIRE that is held while a stick steers never pauses, but the next press can", () => {
	const controls = open("stick");
	const pauses = (ticks: number) => play(controls, ticks).some((mask) => mask & PAUSE);
	controls.holdToFire = true;
	play(controls, 1);
	controls.set(FIRE | LEFT, true);
	play(controls, 5);
	controls.set(LEFT, false);
	equal(pauses(1000), false);
	controls.set(FIRE, false);
	play(controls, 1);
	controls.set(FIRE, true);
	equal([pauses(239), pauses(1)], [false, true]);
});

test("a held FIRE fires once, or again and again with the setting", () => {
	const fired = [false, true].map((holdToFire) => {
		const rig = new Rig({ blind: true });
		rig.machine.changeSettings({ holdToFire });
		const game = rig.press(FIRE).cabinet.game!;
		rig.until(() => game.phase === "play").hold(FIRE, 300);
		return game.cannon.shotsFromHere;
	});
	equal(fired[0], 1);
	ok(fired[1] > 3, `${fired[1]} shots`);
});

test("UP, DOWN and SECOND are read, and never reach a recording of the invaders", () => {
	const controls = open("keys");
	for (const key of ";.x") controls.set(buttonForKey(key), true);
	equal([controls.readMenu(0), buttonForKey("q")], [UP | DOWN | SECOND, 0]);

	const rig = new Rig({ record: true, blind: true }).press(FIRE);
	const ticks = () => rig.cabinet.lastGame!.runs.map((run) => [run & 15, run >> 4]);
	const [[, before]] = ticks();
	rig.controls.set(UP | DOWN | SECOND, true);
	rig.wait(10);
	equal(ticks(), [[0, before + 10]]);
});

test("the title waits for as long as a button is held, but not for a stuck one", () => {
	const rig = new Rig({ blind: true });
	rig.controls.foundDown(UP);
	rig.controls.set(SECOND, true);
	equal(rig.wait(800).cabinet.screen, "title");
	rig.controls.set(SECOND, false);
	equal(rig.wait(2).cabinet.screen, "scores");
});

test("a finger fires everywhere but in the lower band of a screen with room for two", () => {
	const lowestThatFires = ([width, height]: number[]) => {
		for (let y = height - 1; ; y--) {
			const controls = open("touch", width, height);
			controls.touch(width >> 1, y);
			if (shots(play(controls, 3))) return y;
		}
	};
	const screens = [
		[240, 240],
		[320, 240],
		[240, 280],
		[240, 320],
		[320, 480],
		[480, 320],
		[170, 320],
	];
	equal(screens.map(lowestThatFires), [239, 239, 279, 279, 359, 279, 279]);
});

test("a tap in a menu tells where on the field it landed, for one tick", () => {
	const controls = open("touch", 480, 320);
	controls.touch(130, 50);
	controls.readMenu(0);
	equal([controls.tap?.x, controls.tap?.y], [10, 50]);
	controls.readMenu(0);
	ok(!controls.tap);
});

test("a stick learns its rest, has a dead zone, and does not flutter at the threshold", () => {
	for (const rest of [1400, 1850, 2700]) {
		const stick = new StickAxis(LEFT, RIGHT);
		const feed = (...readings: number[]) => readings.map((reading) => stick.read(reading));
		const wobble = Array.from({ length: 40 }, (_, i) => rest + (i & 1 ? 150 : -150));
		equal(feed(...wobble).filter(Boolean), []);
		const left = (percent: number) => rest - (((rest * percent) / 100) | 0);
		equal(feed(left(35), left(45), left(35), left(45), left(20)), [0, LEFT, LEFT, LEFT, 0]);
		equal(feed(4095, 0, rest), [RIGHT, LEFT, 0]);
	}
});

test("a stick that is pushed at power-up is not left pressing the other way", () => {
	const stick = new StickAxis(LEFT, RIGHT);
	for (let i = 0; i < 20; i++) stick.read(4095);
	equal([stick.read(1900), stick.read(0), stick.read(4095)], [0, LEFT, RIGHT]);
});

function ladder() {
	const steps = new Ladder([
		{ button: LEFT, from: 3072, to: 4095 },
		{ button: RIGHT, from: 1024, to: 3071 },
	]);
	return (...readings: number[]) => readings.map((reading) => steps.read(reading));
}

test("a ladder ignores the rungs that its voltage passes on the way", () => {
	equal(ladder()(0, 2000, 4000, 4000, 2000, 0, 0), [0, 0, 0, LEFT, LEFT, LEFT, 0]);
});

test("a ladder's rest is no press even on a rung, and a button held at power-up works later", () => {
	equal(ladder()(1100, 1150, 1050, 1100, 2000, 2000), [0, 0, 0, 0, 0, RIGHT]);
	equal(ladder()(2000, 2000, 0, 0, 2000, 2000), [0, 0, 0, 0, 0, RIGHT]);
});
