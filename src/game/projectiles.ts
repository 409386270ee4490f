import { ZERO, type Fixed } from "../engine/fixed";
import { Pool } from "../engine/pool";
import type { Sprite } from "../engine/video/sprite";
import type { Bunker } from "./bunkers";
import type { Blast } from "./explosions";
import { lastBit } from "./formation";
import type { Game } from "./game";
import { Actor, MAX_PROJECTILES } from "./stage";
import { Sweep } from "./sweep";

export interface ProjectileKind {
	readonly sprite: Sprite;
	readonly speed: Fixed;
	/** What it leaves on a bunker, which may erode in that shape. */
	readonly blast: Blast;
}

export class Projectile extends Actor {
	/** Pixels in the coming tick. */
	speed: Fixed = ZERO;
	/** Down to here there is nothing in its way but aliens. */
	clearY: Fixed = ZERO;
	/** Null when not in flight. */
	kind: ProjectileKind | null = null;
}

/** The shot and the bombs: their flight, and what each one meets first. */
export class Projectiles {
	readonly shot: Projectile;
	readonly bombs: Pool<Projectile>;
	readonly #game: Game;
	readonly #sweep = new Sweep();

	constructor(game: Game) {
		const { sprite } = game.rules.shot;
		this.#game = game;
		this.shot = new Projectile(sprite);
		this.bombs = new Pool(MAX_PROJECTILES - 1, () => new Projectile(sprite));
	}

	fire(): void {
		const { cannon, rules } = this.#game;
		const y = cannon.y - (rules.shot.sprite.height << 16);
		this.#launch(this.shot, rules.shot, cannon.muzzleX, y as Fixed);
	}

	/** From a column's lowest alien, `gap` pixels under it. Null if the column is empty. */
	drop(kind: ProjectileKind, column: number, gap: number): Projectile | null {
		const { formation } = this.#game;
		const row = formation.lowestIn(column);
		const bomb = row < 0 ? null : this.bombs.take();
		if (!bomb) return null;
		const inset = (formation.kindAt(row, column).width - kind.sprite.width + 1) >> 1;
		const y = (formation.yOf(row, column) >> 16) + formation.layout.cellHeight + gap;
		this.#launch(bomb, kind, (formation.xOf(row, column) >> 16) + inset, (y << 16) as Fixed);
		return bomb;
	}

	/** Most of any flight is through empty sky, where a few comparisons save a sweep. */
	fly(): void {
		const game = this.#game;
		const shot = this.shot;
		if (shot.kind) {
			const y = (shot.y - shot.speed) as Fixed;
			const pastBunkers = y >= game.bunkers.bottom || shot.y <= shot.clearY;
			if (pastBunkers && y >= game.formation.bottom && !game.rules.bombsCanBeShot) shot.y = y;
			else this.#raise(shot);
		}
		let i = this.bombs.count;
		while (i--) {
			const bomb = this.bombs.items[i];
			if (!bomb.speed) continue;
			const y = (bomb.y + bomb.speed) as Fixed;
			if (y > bomb.clearY || (game.rules.bombsCanBeShot && this.#inLineWithShot(bomb))) {
				this.#lower(bomb);
			} else bomb.y = y;
		}
	}

	clear(): void {
		if (this.shot.kind) this.#remove(this.shot);
		while (this.bombs.count) this.#remove(this.bombs.items[0]);
	}

	#launch(projectile: Projectile, kind: ProjectileKind, x: number, y: Fixed): void {
		projectile.kind = kind;
		projectile.sprite = kind.sprite;
		projectile.speed = kind.speed;
		projectile.x = (x << 16) as Fixed;
		projectile.y = y;
		const { bunkers, cannon } = this.#game;
		const obstacleY = bunkers.inLineWith(x, kind.sprite.width) ? bunkers.top : cannon.y;
		projectile.clearY = (obstacleY - (kind.sprite.height << 16)) as Fixed;
		this.#game.stage.enter(projectile);
	}

	#remove(projectile: Projectile): void {
		projectile.kind = null;
		// A hit on the cannon clears the sky in the middle of `fly`, which must then move no more.
		projectile.speed = ZERO;
		this.bombs.release(projectile);
		this.#game.stage.leave(projectile);
	}

	#raise(shot: Projectile): void {
		const game = this.#game;
		const bunkers = game.bunkers;
		const sweep = this.#sweep;
		sweep.begin(shot, -shot.speed as Fixed);
		shot.y = sweep.top;

		const bunker =
			sweep.top < bunkers.bottom && sweep.bottom > bunkers.top ? bunkers.intercept(sweep) : null;
		const alien = sweep.top < game.formation.bottom ? this.#alienOnPath() : -1;
		const bomb = game.rules.bombsCanBeShot ? this.#bombOnPath() : null;

		// Each test above shortened the path for the next, so the last to succeed is the nearest.
		if (game.saucerFlying && sweep.meets(game.saucer as Actor)) {
			this.#remove(shot);
			game.hitSaucer();
		} else if (bomb) {
			this.#clash(bomb);
		} else if (alien >= 0) {
			this.#remove(shot);
			game.hitAlien(alien >> 4, alien & 15);
		} else if (bunker) {
			this.#burst(shot, (sweep.top - 1) >> 16, bunker);
		} else if (shot.y >> 16 <= game.rules.ceilingY) {
			this.#burst(shot, game.rules.ceilingY + shot.sprite.height, null);
		}
	}

	#lower(bomb: Projectile): void {
		const game = this.#game;
		const bunkers = game.bunkers;
		const rules = game.rules;
		const sweep = this.#sweep;
		sweep.begin(bomb, bomb.speed);
		bomb.y = (bomb.y + bomb.speed) as Fixed;
		const bunker =
			sweep.bottom > bunkers.top && sweep.top < bunkers.bottom ? bunkers.intercept(sweep) : null;
		const shot = rules.bombsCanBeShot && this.shot.kind && sweep.meets(this.shot);

		const deadly = sweep.bottom > game.cannon.y && sweep.top >> 16 <= rules.harmlessBelowY;
		if (deadly && game.cannon.present && sweep.meets(game.cannon)) game.hitCannon();
		else if (shot) this.#clash(bomb);
		else if (bunker) this.#burst(bomb, sweep.bottom >> 16, bunker);
		else if (sweep.bottom >> 16 > rules.groundY) this.#burst(bomb, rules.groundY - 4, null);
	}

	/** 16 × row + column of the first alien on the path, or -1. Only the cells it crosses are tried. */
	#alienOnPath(): number {
		const formation = this.#game.formation;
		const sweep = this.#sweep;
		// A pixel more to the left and above, because the grid may stand between pixels.
		const columns = formation.columnsBetween((sweep.left >> 16) - 1, sweep.right >> 16);
		if (!columns) return -1;
		let rows = formation.rowsBetween((sweep.top >> 16) - 1, (sweep.bottom >> 16) + 1);
		let found = -1;
		while (rows) {
			const row = lastBit(rows);
			rows ^= 1 << row;
			for (let left = columns & formation.alive[row]; left;) {
				const column = lastBit(left);
				left ^= 1 << column;
				const { width, height } = formation.kindAt(row, column).frames[0];
				if (sweep.hits(formation.xOf(row, column), formation.yOf(row, column), width, height)) {
					found = (row << 4) | column;
				}
			}
		}
		return found;
	}

	#inLineWithShot(bomb: Projectile): boolean {
		const shot = this.shot;
		if (!shot.kind || shot.x >= bomb.x + (bomb.sprite.width << 16)) return false;
		return bomb.x < shot.x + (shot.sprite.width << 16);
	}

	#bombOnPath(): Projectile | null {
		let found: Projectile | null = null;
		for (let i = this.bombs.count - 1; i >= 0; i--) {
			if (this.#sweep.meets(this.bombs.items[i])) found = this.bombs.items[i];
		}
		return found;
	}

	#clash(bomb: Projectile): void {
		this.#burst(this.shot, (bomb.y >> 16) + bomb.sprite.height, null);
		this.#burst(bomb, (bomb.y >> 16) + 2, null);
	}

	/** Ends a flight in a blast centred on row `y`. */
	#burst(projectile: Projectile, y: number, bunker: Bunker | null): void {
		const game = this.#game;
		const { blast } = projectile.kind as ProjectileKind;
		const shape = blast.frames[0];
		const x = (projectile.x >> 16) + (projectile.sprite.width >> 1);
		this.#remove(projectile);
		game.explosions.start(blast, x, y);
		if (bunker) game.bunkers.strike(bunker, shape, x - (shape.width >> 1), y - (shape.height >> 1));
		if (projectile === this.shot) game.jamTicks = game.rules.jamTicksAfterMiss;
	}
}
