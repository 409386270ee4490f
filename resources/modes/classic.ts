import { FIELD } from "../../src/engine/field";
import { frozen } from "../../src/engine/frozen";
import { perTick } from "../../src/engine/ticks";
import { byChance } from "../../src/game/bombing";
import { healthBunkers } from "../../src/game/bunkers";
import { layOut } from "../../src/game/layout";
import type { Level } from "../../src/game/level";
import { lockstep } from "../../src/game/march-lockstep";
import type { ProjectileKind } from "../../src/game/projectiles";
import type { Rules } from "../../src/game/rules";
import { colors } from "../palette";
import * as sprites from "../sprites";

const { large } = sprites;

export const usualAliens: Level["aliens"] = frozen({
	S: { sprite: "squid", points: 30 },
	C: { sprite: "crab", points: 20 },
	O: { sprite: "octopus", points: 10 },
});

export const plainBomb: ProjectileKind = frozen({
	sprite: sprites.bomb,
	speed: perTick(120),
	blast: { frames: [sprites.spark], ticksPerFrame: 5 },
});

const formation: Level = frozen({
	name: "",
	aliens: usualAliens,
	rows: ["SSSSSSSS", "CCCCCCCC", "CCCCCCCC", "OOOOOOOO"],
});

export const classic: Rules = frozen({
	name: "classic",
	blurb: "One wave, marching to the music",

	waves: [layOut(formation, { sprites: large.aliens, x: 53, y: 40, pitchX: 17, pitchY: 18 })],
	repeatFrom: null,
	levelGrid: null,

	march: lockstep({ stepPixels: 2.5, dropPixels: 7, marginPixels: 2, everyMs: 417, hurry: 0.9 }),
	bombing: byChance({
		bomb: plainBomb,
		maxInFlight: 4,
		percentWhenFull: 8,
		percentWhenEmpty: 30,
		sittingDuckShots: 25,
	}),
	bunkers: healthBunkers({
		art: sprites.wall,
		xs: [28, 81, 134, 187],
		y: 174,
		healthColors: [colors.red, colors.yellow, colors.green, colors.green],
		rowsPerHit: 4,
	}),
	saucer: null,
	cannon: {
		sprite: large.cannon,
		wreck: { frames: large.wreck, ticksPerFrame: 16 },
		speed: perTick(60),
		startX: 113,
		minX: 0,
		maxX: FIELD - large.cannon.width,
		y: 226,
		returnsToCover: true,
	},
	shot: { ...plainBomb, sprite: sprites.shot },
	alienBurst: { frames: large.burst, ticksPerFrame: 4 },

	lives: 3,
	extraLifeAt: null,

	ceilingY: 12,
	groundY: 238,
	landingY: 226,
	harmlessBelowY: FIELD,
	bombsCanBeShot: false,

	cannonDelayTicks: 0,
	truceTicks: 0,
	stunTicksAfterKill: 0,
	jamTicksAfterMiss: 0,
});
