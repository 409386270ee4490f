import type { Game } from "../../src/game/game";

/** The mean is of the frames in which the player plays. The worst is of the pauses between too. */
export class Tally {
	frames = 0;
	worst = 0;
	#sum = 0;

	add(value: number, game: Game): void {
		this.worst = Math.max(this.worst, value);
		if (game.phase !== "play") return;
		this.frames++;
		this.#sum += value;
	}

	get mean(): number {
		return Math.round(this.#sum / this.frames);
	}
}
