import { SQUARE, type Field } from "../engine/field";
import { FIRE, type Buttons } from "../engine/input/buttons";
import { Random } from "../engine/random";
import type { Bomber } from "./bombing";
import { Bunkers } from "./bunkers";
import { Cannon } from "./cannon";
import { Effect, type Beat, type Cues, type Effects, type Phase } from "./cues";
import { Explosions, ticksOfBlast } from "./explosions";
import { Formation } from "./formation";
import type { March } from "./march";
import { Projectiles } from "./projectiles";
import type { Rules } from "./rules";
import { Saucer } from "./saucer";
import { Actor, Stage } from "./stage";

/** Seven digits are all that the screen and the score table hold. */
export const MAX_SCORE = 9_999_999;

/** Between waves the sky is empty for a moment, and then the new formation waits for another. */
const EMPTY_SKY_TICKS = 48;
const GET_READY_TICKS = 60;
const CLAP_TICKS = 18;

/** One player's game: a pure function of its rules, its seed and the buttons of each tick. */
export class Game implements Cues {
	// XS finds an object's fields by walking a list, so the busiest come first.
	readonly formation: Formation;
	readonly rules: Rules;
	readonly field: Field = SQUARE;
	phase: Phase = "play";
	effects: Effects = 0;
	readonly bunkers: Bunkers;
	readonly cannon: Cannon;
	readonly stage: Stage;
	readonly projectiles: Projectiles;
	readonly explosions: Explosions;
	readonly bomber: Bomber;
	readonly march: March;
	readonly saucer: Saucer | null;
	saucerFlying = false;
	readonly beat: Beat | null;
	/** Goes up when the score, the lives or the wave change. */
	tally = 0;
	score = 0;
	lives: number;
	wave = 0;
	/** Countdowns. While they run: a ripple stands still; the cannon cannot fire; no bomb starts. */
	stunTicks = 0;
	jamTicks = 0;
	truceTicks = 0;
	/** In this wave. */
	shotsFired = 0;
	readonly random: Random;
	/** Counts down to the end of any phase but `play`. */
	#phaseTicks = 0;
	#waveIndex = -1;

	constructor(rules: Rules, seed: number) {
		this.rules = rules;
		this.random = new Random(seed);
		this.stage = new Stage(new Actor(rules.cannon.sprite));
		this.formation = new Formation(rules.waves[0]);
		this.bunkers = new Bunkers(rules.bunkers);
		this.cannon = new Cannon(rules.cannon, this.stage);
		this.projectiles = new Projectiles(this);
		this.explosions = new Explosions(this.stage, rules.alienBurst);
		this.bomber = rules.bombing();
		this.march = rules.march();
		this.saucer = rules.saucer && new Saucer(rules.saucer);
		this.beat = this.march.beat;
		this.lives = rules.lives;
		this.bunkers.rebuild();
		this.#deployWave();
		this.#callCannon(null);
	}

	get over(): boolean {
		return this.phase === "won" || this.phase === "lost";
	}

	tick(buttons: Buttons): void {
		this.effects = 0;
		if (this.explosions.count) this.explosions.advance();
		if (this.phase !== "play") return this.#wait(buttons);

		if (this.truceTicks) this.truceTicks--;
		if (this.cannon.obey(buttons) && !this.projectiles.shot.kind && !this.jamTicks) {
			this.cannon.fired();
			this.projectiles.fire();
			this.shotsFired++;
			this.effects |= Effect.shoot;
		}
		if (this.jamTicks) this.jamTicks--;
		if (this.#advanceAliens()) this.projectiles.fly();
	}

	hitAlien(row: number, column: number): void {
		const { formation, rules } = this;
		const { width, points } = formation.kindAt(row, column);
		const x = (formation.xOf(row, column) >> 16) + (width >> 1);
		const y = (formation.yOf(row, column) >> 16) + (formation.layout.cellHeight >> 1);
		if (!formation.hit(row, column)) {
			this.effects |= Effect["armour-hit"];
			return;
		}
		this.effects |= Effect["alien-hit"];
		this.explosions.start(rules.alienBurst, x, y);
		this.stunTicks = this.jamTicks = rules.stunTicksAfterKill;
		this.#award(points);
		if (formation.count) return;

		if (rules.repeatFrom === null && this.#waveIndex === rules.waves.length - 1) {
			this.#stopPlay("won", 0);
		} else {
			this.effects |= Effect["wave-clear"];
			this.#stopPlay("ready", EMPTY_SKY_TICKS);
		}
	}

	hitSaucer(): void {
		if (this.saucer) this.#award(this.saucer.shootDown(this));
	}

	hitCannon(): void {
		const { cannon } = this;
		const { wreck } = this.rules.cannon;
		cannon.leave();
		this.explosions.start(wreck, cannon.muzzleX, (cannon.y >> 16) + (cannon.sprite.height >> 1));
		this.effects |= Effect["cannon-hit"];
		this.lives--;
		this.tally++;
		this.#stopPlay("dying", ticksOfBlast(wreck));
	}

	/** False if they have landed. */
	#advanceAliens(): boolean {
		const stepped = this.march.advance(this);
		if (this.stunTicks) this.stunTicks--;
		if (this.formation.bottom >> 16 >= this.rules.landingY) {
			this.#stopPlay("lost", CLAP_TICKS);
			return false;
		}
		this.bomber.consider(this, stepped);
		if (this.saucer) this.saucer.advance(this);
		return true;
	}

	/** A tick of any phase but `play`. */
	#wait(buttons: Buttons): void {
		const { phase, formation, cannon } = this;
		cannon.obey(phase === "ready" && cannon.present ? buttons : buttons & FIRE);
		if (phase === "won") return;
		if (phase === "ready" && !cannon.present && !this.#advanceAliens()) return;
		// The new bunkers come before the new wave: one frame could not draw both.
		if (this.#phaseTicks === EMPTY_SKY_TICKS >> 1 && !formation.count) this.bunkers.rebuild();
		if (--this.#phaseTicks) return;

		if (phase === "lost") {
			formation.swapFrames();
			this.#phaseTicks = CLAP_TICKS;
		} else if (phase === "dying") {
			if (this.lives) this.#callCannon(this.bunkers);
			else this.#stopPlay("lost", CLAP_TICKS);
		} else if (formation.count) {
			this.#startPlay();
		} else {
			this.#deployWave();
			if (this.rules.cannonDelayTicks) this.#callCannon(null);
			else this.#phaseTicks = GET_READY_TICKS;
		}
	}

	#deployWave(): void {
		const { waves, repeatFrom } = this.rules;
		if (++this.#waveIndex === waves.length) this.#waveIndex = repeatFrom ?? 0;
		this.wave++;
		this.tally++;
		this.shotsFired = 0;
		this.formation.deploy(waves[this.#waveIndex]);
		this.march.start(this.formation.layout);
		this.bomber.startWave();
		this.saucer?.startWave(this.wave);
	}

	#callCannon(cover: Bunkers | null): void {
		const { cannonDelayTicks } = this.rules;
		this.cannon.leave();
		this.cannon.place(cover);
		if (!cannonDelayTicks) return this.#startPlay();
		this.phase = "ready";
		// No bomb starts while it is away, either.
		this.#phaseTicks = this.truceTicks = cannonDelayTicks;
	}

	#startPlay(): void {
		if (!this.cannon.present) this.cannon.enter();
		this.phase = "play";
		this.truceTicks = this.rules.truceTicks;
	}

	#stopPlay(phase: Phase, ticks: number): void {
		this.phase = phase;
		this.#phaseTicks = ticks;
		this.stunTicks = this.jamTicks = 0;
		this.projectiles.clear();
		this.saucer?.leave(this);
	}

	#award(points: number): void {
		const { extraLifeAt } = this.rules;
		const before = this.score;
		this.score = Math.min(MAX_SCORE, before + points);
		this.tally++;
		if (extraLifeAt !== null && before < extraLifeAt && this.score >= extraLifeAt) {
			this.lives++;
			this.effects |= Effect["extra-life"];
		}
	}
}
