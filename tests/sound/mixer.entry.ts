import { Mixer } from "../../host/headless/mixer";
import { modes } from "../../resources/modes/index";
import { Autopilot } from "../../src/cabinet/autopilot";
import { FLUSH, RAW_SAMPLES, STREAMS, VOLUME } from "../../src/engine/audio/audio-out";
import { Game } from "../../src/game/game";
import { Sound } from "../../src/view/sound";
import type { Engine } from "../../tools/engines/run";

/** Makes the same calls on the SDK's mixer and on the stand-in, and throws at the first difference. */
class Twins {
	readonly seen = { audible: 0, clipped: 0, refusals: {} };
	readonly #ours = new Mixer();
	readonly #theirs;

	constructor(engine: Engine) {
		this.#theirs = engine.sdk!.openMixer();
	}

	enqueue(...call) {
		const [ours, theirs] = [this.#ours, this.#theirs].map((mixer) => {
			try {
				mixer.enqueue(...call);
			} catch (error) {
				// The SDK puts the place in its source in front.
				return error.message.replace(/^.*: | \(in .*$/g, "");
			}
		});
		same(ours, theirs, "refusal");
		if (ours) this.seen.refusals[ours] = true;
	}

	length(stream: number) {
		return same(this.#ours.length(stream), this.#theirs.length(stream), "length");
	}

	mix(count: number) {
		const theirs = new Int16Array(count);
		this.#theirs.mix(theirs.buffer);
		this.#ours.mix(count).forEach((sample, at) => {
			if (same(sample, theirs[at], "sample")) this.seen.audible++;
			if (sample === 32767) this.seen.clipped++;
		});
		for (let stream = 0; stream < STREAMS; stream++) this.length(stream);
	}
}

function same(ours, theirs, what: string) {
	if (ours !== theirs) throw new Error(`${what}: the stand-in gives ${ours}, the SDK ${theirs}`);
	return ours;
}

function randomCalls(twins: Twins) {
	let seed = 1;
	const random = (below) => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 8) % below;
	const buffer = new SharedArrayBuffer(200);
	new Int16Array(buffer).forEach((_, at, samples) => (samples[at] = random(65536)));
	for (let i = 0; i < 12_000; i++) {
		const stream = random(200) ? random(STREAMS) : STREAMS;
		const roll = random(200);
		const repeat = [0, 1, 1, 2, 3, Infinity][random(6)];
		if (roll < 1) twins.enqueue(stream, FLUSH);
		else if (roll < 2) twins.enqueue(stream, 99, 0);
		else if (roll < 3) twins.enqueue(stream, RAW_SAMPLES, new ArrayBuffer(8), 1, 0, 4);
		else if (roll < 50) twins.enqueue(stream, VOLUME, random(257));
		else if (roll < 170)
			twins.enqueue(stream, RAW_SAMPLES, buffer, repeat, random(104), 1 + random(50));
		else twins.mix(random(i % 4000 < 2000 ? 20 : 200));
	}
}

export default function run(engine: Engine, mode: string | null) {
	const twins = new Twins(engine);
	if (mode) {
		const game = new Game(
			modes.find(({ name }) => name === mode)!,
			1,
		);
		const autopilot = new Autopilot(game);
		const sound = new Sound(twins);
		for (let tick = 0; tick < 800; tick++) {
			game.tick(autopilot.buttons());
			sound.follow(game);
			twins.mix(400);
		}
	} else randomCalls(twins);
	engine.print(JSON.stringify(twins.seen));
}
