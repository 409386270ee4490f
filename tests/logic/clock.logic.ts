import { FrameClock, MAX_TICKS_PER_FRAME } from "../../src/engine/frame-clock";
import { Random } from "../../src/engine/random";
import { equal, near, ok, test } from "./harness";

/** A minute of frames, each taking `workMs`, on a timer of whole milliseconds that may be late. */
function minute(startMs: number, workMs: () => number, lateMs = () => 0) {
	const read = (ms: number) => Math.floor(startMs + ms) | 0;
	const clock = new FrameClock(read(0));
	const counts: number[] = [];
	for (let ms = 0; ms < 60_000;) {
		counts.push(clock.ticksDue(read(ms)));
		ms += workMs();
		ms += clock.msToNextTick(read(ms)) + lateMs();
	}
	return { counts, ticks: counts.reduce((sum, count) => sum + count) };
}

const WITHIN = 3600 * 0.001;

test("a minute is 3,600 ticks to 0.1%, and one in each frame, though timers jitter", () => {
	const random = new Random(1);
	const { counts, ticks } = minute(
		0,
		() => random.below(900) / 100,
		() => random.below(200) / 100,
	);
	near(ticks, 3600, WITHIN);
	equal([...new Set(counts)], [1]);
});

test("the speed stays right when drawing is slow", () => {
	const random = new Random(2);
	for (const workMs of [() => 18, () => 45, () => 90, () => random.below(70)]) {
		near(minute(0, workMs).ticks, 3600, WITHIN + 3);
	}
});

test("and across a wrap of the clock, signed or not", () => {
	for (const wrap of [2 ** 31, 2 ** 32]) {
		const { counts, ticks } = minute(wrap - 30_000, () => 3);
		near(ticks, 3600, WITHIN);
		equal([...new Set(counts)], [1]);
	}
});

test("a long stall pauses the game: a few ticks are made up, and the rest forgotten", () => {
	for (const stallMs of [500, 40_000, 2 ** 30]) {
		const clock = new FrameClock(0);
		clock.ticksDue(0);
		equal(clock.ticksDue(stallMs), MAX_TICKS_PER_FRAME);
		ok(clock.ticksDue(stallMs + clock.msToNextTick(stallMs)) <= 1);
	}
});
