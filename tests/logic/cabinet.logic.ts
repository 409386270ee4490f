import { snapshot } from "../../host/headless/trace";
import { modes } from "../../resources/modes/index";
import { Saves } from "../../src/cabinet/saves";
import { FIRE, LEFT, RIGHT } from "../../src/engine/input/buttons";
import { PAUSE } from "../../src/engine/input/controls";
import { equal, ok, test } from "./harness";
import { thin } from "./players";
import { MemoryStorage, Rig } from "./rig";

function desk(options: ConstructorParameters<typeof Rig>[0] = {}) {
	const storage = new MemoryStorage();
	const rig = new Rig({ blind: true, storage, ...options }).wait(1);
	const table = (mode = "classic") => new Saves(storage).table(mode);
	return { rig, storage, table, cabinet: rig.cabinet };
}

/** Kills so many aliens, and then loses a life. */
function loseLife(rig: Rig, kills = 0) {
	const game = rig.cabinet.game!;
	rig.until(() => game.phase === "play").wait(130);
	thin(game, game.formation.count - kills).hitCannon();
	return rig.until(() => game.phase !== "dying");
}

function lose(rig: Rig, kills = 0) {
	for (let lives = 3; lives > 0; lives--) loseLife(rig, lives === 3 ? kills : 0);
	return rig;
}

test("RIGHT chooses each mode in turn, and the press that starts it does not shoot", () => {
	modes.forEach((rules, turns) => {
		const { rig, cabinet } = desk();
		rig.press(...Array(turns).fill(RIGHT)).hold(FIRE, 140);
		equal(
			[cabinet.screen, cabinet.game!.rules.name, cabinet.game!.shotsFired],
			["play", rules.name, 0],
		);
		equal(rig.wait(1).hold(FIRE).cabinet.game!.shotsFired, 1);
	});
});

test("a tap shorter than a tick fires, even in the frame that changes the screen", () => {
	const { rig, cabinet } = desk();
	for (const taps of [0, 1]) {
		rig.controls.set(FIRE, true);
		rig.wait(2);
		equal([cabinet.screen, cabinet.game!.shotsFired], ["play", taps]);
	}
});

test("a press shows in the next frame drawn", () => {
	const rig = new Rig().wait(1).press(FIRE);
	const pixel = (x: number, y: number) => rig.display.pixels[240 * y + x];
	const [beside, above] = [pixel(127, 233), pixel(121, 222)];
	rig.hold(RIGHT | FIRE);
	ok(pixel(127, 233) !== beside && pixel(121, 222) !== above);
});

test("left idle, the title cycles through the scores and a silent demo of each mode", () => {
	let sounds = 0;
	const { rig, cabinet, storage } = desk({
		audio: { enqueue: () => void sounds++, length: () => 32 },
	});
	sounds = 0;
	for (const rules of modes.slice(0, 2)) {
		rig.reach("scores").reach("demo");
		const game = cabinet.game!;
		rig.reach("title");
		equal([game.rules.name, game.score > 0], [rules.name, true]);
	}
	equal([sounds, storage.writes], [0, 0]);
});

test("any press ends the demo, and does nothing more", () => {
	for (const button of [LEFT, RIGHT, FIRE]) {
		const { rig } = desk();
		equal(rig.reach("demo").hold(button, 20).cabinet.screen, "title");
		equal(rig.wait(1).press(FIRE).cabinet.game!.rules.name, "classic");
	}
});

test("LEFT and RIGHT held for a second pause the game, which resumes where it stood", () => {
	const { rig, cabinet } = desk();
	equal(
		rig
			.press(FIRE)
			.hold(LEFT | RIGHT, 59)
			.wait(1).cabinet.screen,
		"play",
	);
	equal(rig.hold(LEFT | RIGHT, 60).cabinet.screen, "pause");
	const paused = snapshot(cabinet.game!);
	equal(snapshot(rig.hold(LEFT | RIGHT, 100).wait(2000).cabinet.game!), paused);
	equal([rig.hold(FIRE, 10).cabinet.screen, cabinet.game!.shotsFired], ["play", 0]);
});

test("the pause key pauses and resumes, and QUIT goes to the title", () => {
	const { rig } = desk();
	const key = () => {
		rig.controls.set(PAUSE, true);
		rig.controls.set(PAUSE, false);
		return rig.wait(2).cabinet.screen;
	};
	rig.press(FIRE);
	equal([key(), key(), key()], ["pause", "play", "pause"]);
	equal(rig.press(RIGHT, FIRE).cabinet.screen, "title");
});

test("a high score is signed with three letters, and saved only once play is over", () => {
	const { rig, cabinet, storage, table } = desk();
	rig.press(FIRE);
	cabinet.changeSettings({ volume: 2 });
	loseLife(loseLife(rig, 2));
	equal(storage.writes, 0);
	loseLife(rig).wait(100).press(FIRE).wait(40);
	equal(cabinet.screen, "initials");
	rig.press(RIGHT, FIRE, RIGHT, FIRE, LEFT, LEFT, LEFT, FIRE, RIGHT, FIRE, RIGHT, FIRE);
	equal([cabinet.screen, table()], ["scores", [{ initials: "BDE", score: 60 }]]);
});

test("mashing FIRE at the moment of death skips no result and enters no initials", () => {
	const { rig, cabinet, table } = desk();
	const mash = (frames: number) => {
		for (; frames > 0; frames -= 8) rig.hold(FIRE, 4).wait(4);
	};
	lose(rig.press(FIRE), 1);
	mash(600);
	equal(cabinet.screen, "result");
	mash(600);
	equal([cabinet.screen, table()], ["initials", []]);
});

test("whoever walks away from the initials keeps the score", () => {
	const { rig, table } = desk();
	lose(rig.press(FIRE), 1).reach("title");
	equal(table(), [{ initials: "A--", score: 30 }]);
});

test("with no high score, FIRE starts again", () => {
	const { rig, cabinet } = desk();
	lose(rig.press(FIRE)).wait(100).press(FIRE);
	equal([cabinet.screen, cabinet.game!.lives], ["play", 3]);
});

test("two players take turns, each with their own formation, bunkers and score", () => {
	const { rig, cabinet, table } = desk();
	rig.press(LEFT, FIRE, RIGHT, FIRE);
	const one = cabinet.game!;
	one.bunkers.strike(one.bunkers.all[0], one.cannon.sprite, 0, 0);
	const two = loseLife(rig, 1).cabinet.game!;
	const waiting = snapshot(one);
	equal([two.formation.count, two.score, two.lives, snapshot(two).bunkers[0].h], [32, 0, 3, 16]);
	ok(loseLife(rig, 2).cabinet.game === one);
	equal(snapshot(one), waiting);

	for (let turn = 0; turn < 3; turn++) loseLife(rig);
	rig.until(() => cabinet.game === two);
	loseLife(rig).reach("title");
	equal(
		table().map(({ score }) => score),
		[60, 30],
	);
});

test("a level of one's own is played first, and stays out of the high scores", () => {
	const level = { name: "Mine", aliens: { S: { sprite: "squid", points: 999 } }, rows: ["SS"] };
	const { rig, cabinet, storage } = desk({ level });
	equal(rig.press(FIRE).cabinet.game!.formation.layout.name, "Mine");
	lose(rig, 1).until(() => cabinet.screen !== "result" && cabinet.screen !== "play");
	equal([cabinet.screen, storage.writes], ["title", 0]);
});

test("failed storage is shown once, and the game goes on", () => {
	const { rig, cabinet, storage } = desk();
	storage.write = () => {
		throw new Error("full");
	};
	let notices = 0;
	let screen = cabinet.screen;
	rig.afterFrame = () =>
		void (notices += Number(screen !== (screen = cabinet.screen) && screen === "notice"));
	for (const kills of [1, 2]) lose(rig.press(FIRE), kills).reach("title");
	equal(notices, 1);
});

test("an error in play is shown, and leads to the title with the scores intact", () => {
	const { rig, cabinet, table } = desk();
	lose(rig.press(FIRE), 1).reach("title").press(FIRE);
	cabinet.game!.tick = () => {
		throw new Error("broken");
	};
	equal(rig.wait(1).cabinet.screen, "notice");
	equal([rig.wait(40).press(FIRE).cabinet.screen, table().length], ["title", 1]);
});

test("one finger is enough to start, play, pause, quit and sign", () => {
	const { rig, cabinet, table } = desk({ size: [240, 320], touch: true });
	const tap = (x: number, y = 280) => {
		rig.controls.touch(x, y);
		rig.wait(2).controls.lift();
		return rig.wait(2).cabinet.screen;
	};
	equal(
		[tap(120), tap(120, 5), tap(200), tap(120), tap(120)],
		["play", "pause", "pause", "title", "play"],
	);
	rig.controls.touch(66, 260);
	rig.until(() => cabinet.game!.score > 0).controls.lift();
	equal(cabinet.game!.cannon.muzzleX, 66);
	lose(rig).wait(100);
	tap(120);
	rig.wait(40);
	for (const x of [200, 120, 120, 20, 120]) tap(x);
	equal(table()[0].initials, "BBA");
});
