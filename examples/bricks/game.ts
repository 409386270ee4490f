import {
	BLANK,
	Figure,
	FIRE,
	framed,
	GameSaves,
	largeFace,
	pageOf,
	PAUSE,
	Pen,
	placeOf,
	plain,
	Presenter,
	quotient,
	RIGHT,
	smallFace,
	stack,
	Surround,
	Synth,
	text,
	theme,
	toInt,
} from "xs-invaders/engine";
import type { Activity, Box, Buttons, Cartridge, Machine, Program } from "xs-invaders/engine";
import { bank, rowColors, sheet, sounds, sprites } from "./art";
import { CEILING, Court } from "./court";

type Saves = GameSaves<{ best: number }>;

class Bricks implements Program {
	activity: Activity = "rest";
	readonly presenter: Presenter;
	readonly sound: Synth;
	readonly #machine: Machine;
	readonly #saves: Saves;
	readonly #surround: Surround;
	readonly #bat: Figure;
	readonly #ball: Figure;
	#court!: Court;
	#wall = 0;
	#score = 0;
	#balls = 0;

	constructor(machine: Machine, saves: Saves) {
		const { field, host } = machine;
		const pen = new Pen(host.display);
		pen.load([sheet], [smallFace]);
		this.presenter = new Presenter(
			pen,
			placeOf(field, pen.poco.width),
			plain(pen, theme.background),
		);
		this.sound = new Synth(host.audio, bank);
		this.#machine = machine;
		this.#saves = saves;
		this.#surround = new Surround(pen, field, theme.row);
		this.#bat = new Figure(this.presenter.canvas);
		this.#ball = new Figure(this.presenter.canvas);
	}

	get playerX(): number {
		return this.#court.batX;
	}

	home(): void {
		const { choose, next } = this.#machine.host.controls.prompts;
		const setup = this.#machine.openSetup ? [`${next}: SET-UP`] : [];
		this.activity = "rest";
		this.#surround.clear();
		this.presenter.cut(null, BLANK);
		this.#say(
			"BRICKS",
			`SCORE ${this.#score}`,
			`BEST ${this.#saves.value.best}`,
			`${choose}: PLAY`,
			...setup,
		);
	}

	pause(): void {
		this.activity = "menu";
		this.#say("PAUSED", `${this.#machine.host.controls.prompts.choose}: GO ON`);
	}

	tick(held: Buttons, pressed: Buttons): void {
		this.sound.idle();
		if (this.activity === "play") {
			if (pressed & PAUSE) return this.pause();
			this.#court.tick(held, (pressed & FIRE) !== 0);
			if (this.#court.cleared) this.#build(this.#wall + 1);
		} else if (this.activity === "menu") {
			if (!(pressed & (FIRE | PAUSE))) return;
			this.activity = "play";
			this.presenter.show(BLANK);
		} else if (pressed & FIRE) {
			[this.activity, this.#score, this.#balls] = ["play", 0, 3];
			this.#build(0);
		} else if (pressed & RIGHT) {
			this.#machine.openSetup?.();
		}
	}

	/** A figure repaints where it was and where it is, and only if it has moved. */
	draw(): void {
		if (this.activity !== "play") return;
		const { batX, batY, x, y } = this.#court;
		this.#bat.show(sprites.bat, batX - (sprites.bat.width >> 1), batY);
		this.#ball.show(sprites.ball, toInt(x) - 2, toInt(y) - 2);
	}

	/** The canvas calls this for each box that it repaints. */
	paint(box: Box): void {
		const { pen, width } = this.presenter.canvas;
		const court = this.#court;
		const last = Math.min(court.bricks.length - 1, court.cellAt(box.right, box.bottom));
		for (let cell = Math.max(0, court.cellAt(box.left, box.top)); cell <= last; cell++) {
			const color = rowColors[quotient(cell, court.columns)];
			if (court.bricks[cell])
				pen.sprite(sprites.brick, court.brickX(cell), court.brickY(cell), color);
		}
		this.#bat.paint(box);
		this.#ball.paint(box);
		if (box.top >= CEILING) return;
		pen.number(this.#score, 5, smallFace, theme.white, 4, 2);
		for (let i = 1; i <= this.#balls; i++) pen.sprite(sprites.ball, width - 8 * i, 4);
	}

	repaint(): void {
		this.#surround.clear();
		this.presenter.canvas.repaintAll();
	}

	eraseScores(): void {
		this.#saves.change({ best: 0 });
	}

	onBat(): void {
		this.sound.playEffect(sounds.bat);
	}

	onBrick(cell: number): void {
		const { canvas } = this.presenter;
		const x = this.#court.brickX(cell);
		const y = this.#court.brickY(cell);
		this.#score += 10;
		this.sound.playEffect(sounds.brick);
		canvas.repaint(x, y, x + sprites.brick.width, y + sprites.brick.height);
		canvas.repaint(0, 0, 40, CEILING);
	}

	onMiss(): void {
		this.#balls--;
		this.sound.playEffect(sounds.miss);
		this.presenter.canvas.repaint(0, 0, this.presenter.canvas.width, CEILING);
		if (this.#score > this.#saves.value.best) this.#saves.change({ best: this.#score });
		if (!this.#balls) this.home();
	}

	#build(wall: number): void {
		this.#wall = wall;
		this.#court = new Court(this.#machine.field, wall, this);
		this.#court.tick(0, false);
		this.presenter.cut(this, BLANK);
	}

	#say(heading: string, ...lines: string[]): void {
		const blocks = [
			text(heading, theme.yellow, largeFace),
			...lines.map((line) => text(line, theme.white)),
		];
		this.presenter.show(
			pageOf(this.#machine.field, framed(stack(blocks, 6), { border: theme.blue })),
		);
	}
}

const bricks: Cartridge<Bricks, Saves> = {
	title: "Bricks",
	openSaves: (storage) => new GameSaves(storage, "bricks", { best: 0 }),
	start: (machine, saves) => new Bricks(machine, saves),
};

export default Object.freeze(bricks);
