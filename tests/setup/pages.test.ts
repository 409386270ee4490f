import assert from "node:assert/strict";
import { test } from "node:test";
import { largeFace, smallFace } from "../../resources/font";
import { Saves } from "../../src/cabinet/saves";
import { FIRE, LEFT, RIGHT } from "../../src/engine/input/buttons";
import { DEFAULT_SETTINGS } from "../../src/engine/settings";
import type { Face } from "../../src/engine/video/typeface";
import { MemoryStorage } from "../logic/rig";
import { Bench, WIRING } from "./bench";

const times = (count: number, button: number) => Array<number>(count).fill(button);

const CORRECTIONS = {
	INVERT: "invert",
	"SWAP RED/BLUE": "swapRedBlue",
	MIRROR: "mirror",
	"UPSIDE DOWN": "upsideDown",
};

test("every setting can be changed with three buttons, and is found after a restart", () => {
	const bench = new Bench().choose("SETTINGS", "VOLUME").press(LEFT, LEFT, FIRE);
	bench.choose("MUSIC", "DEMO SOUND", "BRIGHTNESS").press(LEFT, FIRE);
	bench.choose("OVERLAY", "BACK", "EXIT").wait(1000);
	assert.ok(bench.visit.finished);
	assert.equal(bench.brightness, 9);
	const changed = { volume: 5, music: false, demoSound: true, brightness: 9, overlay: true };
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
	assert.ok(!bench.choose("SETTINGS").scene.rows.some((row) => row.label === "BRIGHTNESS"));
	const { rows, page } = bench.choose("BACK", "DISPLAY").scene;
	assert.deepEqual([rows.map((row) => row.label), page.testCard], [["BACK"], true]);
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
	bench.choose("YES, ERASE THEM").wait(2000);
	assert.equal(new Saves(storage).table("classic").length, 0);
	assert.equal(bench.row("ERASE SCORES").value, "DONE");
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
	assert.equal(bench.wait(50).title, "IS IT BETTER?");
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
	assert.match(new Bench({ audio: undefined }).choose("SOUND").scene.hint, /no sound output/);
	const bench = new Bench().choose("SETTINGS", "VOLUME").press(...times(7, LEFT), FIRE);
	assert.match(bench.choose("BACK", "SOUND").scene.hint, /volume is 0/);
});

test("the buttons page shows each press and its pin, and no tapping leaves it", () => {
	const bench = new Bench().choose("BUTTONS");
	const values = () => bench.scene.rows.slice(0, 3).map((row) => row.value);
	assert.deepEqual(values(), ["UP", "UP", "UP"]);
	bench.set(RIGHT, true).wait(3000);
	assert.deepEqual(values(), ["UP", "DOWN", "UP"]);
	bench.set(RIGHT, false).press(LEFT, ...times(30, FIRE));
	assert.equal(bench.row("FIRE").detail, "GPIO 13. Presses: 30");
	assert.equal(bench.row("LEFT").detail, "GPIO 33. Presses: 1");
	assert.ok(bench.scene.rows.every((row) => !row.warning));
	assert.match(bench.set(FIRE, true).wait(2100).scene.hint, /Let go/);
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
	assert.match(hum(bare, RIGHT).row("RIGHT").warning!, /^Floating.*10k/);
});

test("with FIRE stuck the set-up soon closes, but waits a minute for someone who let go", () => {
	const stuck = new Bench({ downAtPowerUp: FIRE });
	assert.match(stuck.scene.hint, /LEFT and RIGHT together/);
	assert.ok(!stuck.wait(7000).visit.finished);
	assert.ok(stuck.wait(1000).visit.finished);

	const held = new Bench({ downAtPowerUp: FIRE }).wait(2000).set(FIRE, false);
	assert.ok(!held.wait(57_000).visit.finished);
	assert.match(held.scene.hint, /FIRE chooses/);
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

test("every text that random use brings up fits 240 pixels, in letters that the font has", () => {
	const fits = (text: string, face: Face, letters: number) => {
		assert.ok(text.length <= letters, `"${text}" is too long`);
		const unknown = face.glyphs["?".charCodeAt(0)];
		const missing = [...text].filter((c) => c !== "?" && face.glyphs[c.charCodeAt(0)] === unknown);
		assert.deepEqual(missing, []);
	};
	const titles = new Set<string>();
	let seed = 1;
	const random = (below: number) => (seed = (seed * 48271) % 0x7fffffff) % below;
	const boards = [{}, { downAtPowerUp: FIRE }, { buttons: BARE_PINS, downAtPowerUp: LEFT }];
	for (const board of [...boards, { buttons: [], audio: undefined, adjustPanel: undefined }]) {
		const bench = new Bench(board);
		for (let i = 0; i < 400; i++) {
			const { page, rows, hint, chosen } = bench.scene;
			titles.add(page.title);
			fits(page.title, largeFace, page.testCard ? 14 : 18);
			assert.ok(hint.split("\n").length <= 2);
			for (const line of hint.split("\n")) fits(line, smallFace, 37);
			for (const { label, value = "", adjust, detail = "", warning = "" } of rows) {
				fits(`${label}${adjust ? " < 10 >" : value && " " + value}`, largeFace, 17);
				for (const line of [detail, warning]) fits(line, smallFace, 35);
			}
			const row = rows[random(rows.length)];
			if (random(2)) bench.press([LEFT, RIGHT][random(2)]);
			else if (rows[chosen]?.adjust) bench.press(FIRE);
			else if (row.take && row.label !== "EXIT") bench.tap(row.label);
		}
	}
	assert.equal(titles.size, 7);
});
