import assert from "node:assert/strict";
import { test } from "node:test";
import { Saves } from "../../src/cabinet/saves";
import type { TouchMark } from "../../src/engine/board";
import { FIRE, LEFT, RIGHT } from "../../src/engine/input/buttons";
import { DEFAULT_SETTINGS } from "../../src/engine/settings";
import { MemoryStorage } from "../logic/rig";
import { Bench, WIRING } from "./bench";

const times = (count: number, button: number) => Array<number>(count).fill(button);

const CORRECTIONS = {
	INVERT: "invert",
	"RED/BLUE": "swapRedBlue",
	MIRROR: "mirror",
	"UPSIDE DOWN": "upsideDown",
	"QUARTER TURN": "quarterTurn",
};

test("every setting can be changed with three buttons, and is found after a restart", () => {
	const bench = new Bench().choose("SETTINGS", "VOLUME").press(LEFT, LEFT, FIRE);
	bench.choose("MUSIC", "DEMO SOUND", "BRIGHTNESS").press(LEFT, FIRE);
	bench.choose("HOLD TO FIRE", "SLEEP", "OVERLAY", "BACK", "EXIT").wait(1000);
	assert.ok(bench.visit.finished);
	assert.equal(bench.brightness, 9);
	const changed = {
		volume: 5,
		music: false,
		demoSound: true,
		brightness: 9,
		overlay: true,
		holdToFire: true,
		sleep: false,
	};
	assert.deepEqual(bench.saved, { ...DEFAULT_SETTINGS, ...changed });
});

test("the volume runs from 0 to 10, and the backlight never goes out", () => {
	const bench = new Bench().choose("SETTINGS", "VOLUME");
	assert.equal(bench.press(...times(5, RIGHT)).row("VOLUME").value, "10");
	assert.equal(bench.press(...times(12, LEFT)).row("VOLUME").value, "0");
	bench.press(FIRE).choose("BRIGHTNESS");
	assert.equal(bench.press(...times(12, LEFT)).brightness, 1);
});

test("a board is offered only what it can do", () => {
	const bench = new Bench({ setBrightness: undefined, adjustPanel: undefined });
	assert.ok(!bench.choose("SETTINGS").state.rows.some((row) => row.label === "BRIGHTNESS"));
	const { rows, form } = bench.choose("BACK", "DISPLAY").state;
	assert.deepEqual([rows.map((row) => row.label), form.testCard], [["BACK"], "colours"]);
});

test("a run of changes is saved once, in silence, without leaving the set-up", () => {
	const bench = new Bench().choose("SETTINGS", "VOLUME").press(LEFT, LEFT, LEFT).wait(2000);
	assert.equal(bench.saved.volume, 4);
	assert.equal(bench.storage.writes, 2, "one write for each copy");
	bench.press(RIGHT, FIRE).choose("BACK", "EXIT").wait(1000);
	assert.equal(bench.saved.volume, 5);
	assert.ok(bench.samples.length > 0);
	assert.equal(bench.writesDuringSound, 0);
});

test("scores are erased only after a yes, which mashing FIRE never gives", () => {
	const storage = new MemoryStorage();
	const saves = new Saves(storage);
	saves.addScore("classic", { initials: "ABC", score: 500 });
	saves.flush();
	const bench = new Bench({ storage }).choose("SETTINGS", "ERASE SCORES");
	bench.press(...times(10, FIRE)).wait(2000);
	assert.equal(new Saves(storage).table("classic").length, 1);
	bench.choose("YES, ERASE").wait(2000);
	assert.equal(new Saves(storage).table("classic").length, 0);
	assert.equal(bench.row("ERASE SCORES").value, "OK");
});

for (const [label, key] of Object.entries(CORRECTIONS)) {
	test(`${label} reaches the panel at once, and storage only when it is kept`, () => {
		const changed = { ...DEFAULT_SETTINGS, [key]: true };
		const bench = new Bench().choose("DISPLAY", label).wait(5000);
		assert.deepEqual([bench.panel, bench.saved], [changed, DEFAULT_SETTINGS]);
		bench.choose("YES, KEEP IT").wait(15_000);
		assert.deepEqual([bench.panel, bench.saved], [changed, changed]);
		assert.equal(bench.row(label).value, "ON");
	});
}

for (const startMs of [0, 2 ** 31 - 5000, 2 ** 32 - 5000]) {
	test(`a correction that is not kept is undone after ten seconds (clock at ${startMs})`, () => {
		const bench = new Bench({ startMs }).choose("DISPLAY", "INVERT", "YES, KEEP IT", "MIRROR");
		assert.equal(bench.row("NO, UNDO IT").value, "10");
		// Presses do not put it off.
		bench.wait(5000).press(RIGHT).wait(4700);
		assert.deepEqual([bench.panel?.mirror, bench.row("NO, UNDO IT").value], [true, "1"]);
		bench.wait(200);
		assert.deepEqual(bench.panel, { ...DEFAULT_SETTINGS, invert: true });
		assert.deepEqual([bench.title, bench.wait(2000).saved.mirror], ["DISPLAY", false]);
	});
}

test("a correction is undone by a second FIRE, and when the set-up is cut short", () => {
	const bench = new Bench().choose("DISPLAY", "INVERT");
	assert.equal(bench.press(FIRE).panel?.invert, false);
	assert.equal(bench.press(FIRE).panel?.invert, true);
	bench.visit.leave();
	assert.equal(bench.panel?.invert, false);
});

test("a finger that bounces does not answer the question", () => {
	const bench = new Bench().tap("DISPLAY");
	bench.visit.tap(1, 0);
	bench.wait(50).visit.tap(1, 0);
	assert.equal(bench.wait(50).title, "BETTER?");
});

test("each voice sounds, and unlike the others", () => {
	const bench = new Bench().choose("SOUND").wait(1000);
	const heard = bench.rig.cabinet.sound.voices.map((voice) => {
		bench.samples = [];
		return bench.tap(voice).wait(2000).samples.join();
	});
	assert.equal(new Set(heard.filter(Boolean)).size, 4);
});

test("the sound page says why it is silent", () => {
	assert.match(new Bench({ audio: undefined }).choose("SOUND").state.hint, /no sound output/);
	const bench = new Bench().choose("SETTINGS", "VOLUME").press(...times(7, LEFT), FIRE);
	assert.match(bench.choose("BACK", "SOUND").state.hint, /volume is 0/);
});

test("the buttons page shows each press and its pin, and no tapping leaves it", () => {
	const bench = new Bench().choose("BUTTONS");
	const values = () => bench.state.rows.slice(0, 3).map((row) => row.value);
	assert.deepEqual(values(), ["0 UP", "0 UP", "0 UP"]);
	bench.set(RIGHT, true).wait(3000);
	assert.deepEqual(values(), ["0 UP", "1 DOWN", "0 UP"]);
	bench.set(RIGHT, false).press(LEFT, ...times(30, FIRE));
	assert.deepEqual(values(), ["1 UP", "1 UP", "30 UP"]);
	assert.equal(bench.row("LEFT").detail, "GPIO 33");
	assert.ok(bench.state.rows.every((row) => !row.warning));
	assert.match(bench.set(FIRE, true).wait(2100).state.hint, /Let go/);
	assert.equal(bench.set(FIRE, false).wait(50).title, "SET-UP");
});

test("a button that jams is called stuck, and does not leave the page", () => {
	const bench = new Bench({ downAtPowerUp: LEFT }).choose("BUTTONS");
	assert.match(bench.row("LEFT").warning!, /^Stuck/);
	assert.match(bench.set(FIRE, true).wait(6100).row("FIRE").warning!, /^Stuck/);
	bench.set(FIRE, false).set(LEFT, false).wait(50);
	assert.deepEqual([bench.row("LEFT").warning, bench.row("FIRE").warning], ["", ""]);
});

function hum(bench: Bench, button: number) {
	for (let i = 0; i < 60; i++) {
		bench.rig.controls.edge(button, i % 2 === 0, Math.floor(bench.rig.ms));
		bench.wait(17);
	}
	return bench;
}

const BARE_PINS = WIRING.map((wiring) => ({ ...wiring, needsPullUp: true }));

test("a pin that hums is called floating, with the cure that fits it", () => {
	const loose = hum(new Bench().choose("BUTTONS"), RIGHT);
	assert.match(loose.row("RIGHT").warning!, /^Floating.*loose wire/);
	const bare = new Bench({ buttons: BARE_PINS }).choose("BUTTONS");
	assert.match(bare.row("RIGHT").warning!, /^Needs 10k/);
	const high = BARE_PINS.map((wiring) => ({ ...wiring, activeHigh: true }));
	assert.match(new Bench({ buttons: high }).choose("BUTTONS").row("RIGHT").warning!, /to GND/);
	assert.match(hum(bare, RIGHT).row("RIGHT").warning!, /^Floating.*10k/);
});

test("with FIRE stuck the set-up soon closes, but waits a minute for someone who let go", () => {
	const stuck = new Bench({ downAtPowerUp: FIRE });
	assert.match(stuck.state.hint, /LEFT.RIGHT together/);
	assert.ok(!stuck.wait(7000).visit.finished);
	assert.ok(stuck.wait(1000).visit.finished);

	const held = new Bench({ downAtPowerUp: FIRE }).wait(2000).set(FIRE, false);
	assert.ok(!held.wait(57_000).visit.finished);
	assert.match(held.state.hint, /FIRE chooses/);
	assert.ok(held.wait(1000).visit.finished);
});

test("with FIRE stuck, LEFT and RIGHT together take the chosen row, whichever lands first", () => {
	for (const [first, second] of [
		[LEFT, RIGHT],
		[RIGHT, LEFT],
	]) {
		const bench = new Bench({ downAtPowerUp: FIRE }).press(RIGHT, RIGHT);
		const both = (ms: number) =>
			bench
				.set(first, true)
				.wait(50)
				.set(second, true)
				.wait(ms)
				.set(LEFT | RIGHT, false)
				.wait(50);
		assert.equal(both(50).title, "BUTTONS");
		assert.match(bench.row("FIRE").warning!, /^Stuck/);
		assert.equal(both(2100).title, "SET-UP");
	}
});

test("a shift is tried a step at a time, stops at its limit, and is saved only if kept", () => {
	const bench = new Bench().choose("DISPLAY", "SHIFT", "MOVE RIGHT", "STEP", "MOVE UP", "MOVE UP");
	assert.deepEqual(bench.panel, { ...DEFAULT_SETTINGS, shiftX: 1, shiftY: -20 });
	assert.deepEqual(bench.choose("UNDO IT").panel, DEFAULT_SETTINGS);
	bench.choose("SHIFT", "STEP", "MOVE DOWN").press(...times(10, FIRE));
	assert.equal(bench.wait(2000).saved.shiftY, 0);
	bench.choose("KEEP IT").wait(2000);
	assert.deepEqual(
		[bench.saved.shiftY, bench.panel?.shiftY, bench.row("SHIFT").value],
		[80, 80, "0,80"],
	);
});

test("a screen that would hold no field on its side is offered no quarter turn", () => {
	const offered = (size: [number, number]) =>
		new Bench({ size }).choose("DISPLAY").state.rows.some((row) => row.label === "QUARTER TURN");
	assert.deepEqual([offered([128, 160]), offered([135, 240])], [false, true]);
});

test("a game's own switch is on the settings page, and is saved", () => {
	const bench = new Bench().choose("SETTINGS", "1978 LOOK").wait(2000);
	assert.equal(bench.row("1978 LOOK").value, "ON");
	assert.equal(new Saves(bench.storage).options.look1978, true);
});

const TWO = { scheme: "two-buttons", buttons: WIRING.slice(0, 2) } as const;

test("with two buttons the left is next and the right chooses, and a level goes round", () => {
	const bench = new Bench(TWO);
	assert.match(bench.state.hint, /^LEFT moves, RIGHT chooses/);
	bench.press(RIGHT, RIGHT, ...times(6, LEFT), RIGHT).wait(2000);
	assert.equal(bench.saved.volume, 2);
	assert.ok(!bench.state.rows.some((row) => row.label === "HOLD TO FIRE"));
});

test("with two buttons the buttons page names them as wired, and RIGHT held leaves it", () => {
	const bench = new Bench(TWO).press(LEFT, LEFT, RIGHT).press(LEFT, LEFT, RIGHT);
	assert.deepEqual(
		bench.state.rows.map((row) => `${row.label} ${row.value}`),
		["LEFT 2 UP", "RIGHT 1 UP"],
	);
	assert.equal(bench.set(RIGHT, true).wait(2100).set(RIGHT, false).wait(50).title, "SET-UP");
});

test("either one of two buttons is enough, after it was held to come in", () => {
	for (const button of [LEFT, RIGHT]) {
		const bench = new Bench({ ...TWO, entrance: "held-button" });
		const hold = (ms = 900) => bench.set(button, true).wait(ms).set(button, false).wait(50);
		assert.match(bench.state.hint, /hold to choose/);
		bench.press(button, button);
		assert.equal(hold().title, "BUTTONS");
		assert.equal(hold(3000).title, "SET-UP");
		assert.doesNotMatch(bench.press(LEFT, RIGHT).state.hint, /hold to choose/);
	}
});

test("with FIRE not wired, LEFT and RIGHT together choose", () => {
	const bench = new Bench().press(RIGHT).set(LEFT, true).wait(50).set(RIGHT, true).wait(50);
	assert.equal(bench.title, "DISPLAY");
});

/** A panel whose glass is turned and mirrored. It takes marks while `fits` is set. */
function resistive(options = {}) {
	const panel = {
		needed: true,
		fits: true,
		finger: undefined as { x: number; y: number } | undefined,
		saved: [] as TouchMark[][],
		raw: () => panel.finger,
		save: (marks: readonly TouchMark[]) => panel.fits && panel.saved.push([...marks]) > 0,
	};
	const bench = new Bench({
		touchCalibration: panel,
		size: [320, 240],
		entrance: "touch",
		...options,
	});
	const touchCross = (ms = 200) => {
		const { x, y } = bench.state.form.target!();
		panel.finger = { x: 3900 - 15 * y, y: 200 + 11 * x };
		bench.wait(ms);
		panel.finger = undefined;
		bench.wait(200);
	};
	return { panel, bench, touchCross };
}

test("three crosses give the panel its marks, and a brush does not count", () => {
	const { panel, bench, touchCross } = resistive();
	for (const ms of [200, 17, 200, 200]) touchCross(ms);
	const places = [
		[64, 48],
		[256, 96],
		[128, 192],
	];
	const marks = places.map(([x, y]) => ({ x, y, rawX: 3900 - 15 * y, rawY: 200 + 11 * x }));
	assert.deepEqual(panel.saved, [marks]);
	assert.ok(bench.wait(1000).visit.finished);
});

test("marks that the panel refuses are asked for again, and FIRE or a minute skips them", () => {
	const { panel, bench, touchCross } = resistive();
	panel.fits = false;
	for (let i = 0; i < 3; i++) touchCross();
	assert.match(bench.state.hint, /Start again[^]*1 of 3/);
	assert.ok(bench.press(FIRE).wait(1000).visit.finished);
	assert.ok(resistive().bench.wait(60_000).visit.finished);
});

test("the finger that chose TOUCH is not taken for the first mark", () => {
	const { panel, bench } = resistive({ entrance: "menu" });
	panel.finger = { x: 1, y: 1 };
	bench.tap("TOUCH").wait(500);
	panel.finger = undefined;
	assert.match(bench.wait(500).state.hint, /1 of 3/);
});
