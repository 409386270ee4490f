// The title's tune, and Siege's. They are written as in music.ts. A tiny speaker plays little below
// 500 Hz, so the melodies stay above that, and the basses are high enough for their overtones to.
import type { JingleSource } from "../src/engine/audio/bank";
import type { TuneSource } from "../src/engine/audio/tune";
import { frozen } from "../src/engine/frozen";

const horn = frozen({ pulse: 25, volume: 0.42, envelope: [1, 0.7, 0.3] } as const);
const reed = frozen({ pulse: 12.5, volume: 0.62, envelope: [1, 0.35] } as const);
const pluck = frozen({ pulse: 50, volume: 0.26, envelope: [1, 0.35] } as const);

export const title: JingleSource = frozen({
	beatsPerMinute: 176,
	melody: {
		...horn,
		volume: 0.5,
		notes: `
			E5 -  .  A5 -  .  B5 -  | C6 -  -  B5 A5 -  E5 -
			F5 -  .  A5 -  .  C6 -  | D6 -  -  C6 B5 -  G5 -
			E5 -  .  G5 -  .  C6 -  | A5 -  -  F5 D5 -  F5 -
			E5 -  G#5 - B5 -  D6 B5 | A5 -  -  -  -  -  .  .
		`,
	},
	bass: {
		...pluck,
		notes: `
			A3 .  x  A3 .  x  E3 X  | A3 .  x  A3 .  x  G3 X
			F3 .  x  F3 .  x  C4 X  | G3 .  x  G3 .  x  B3 X
			C4 .  x  C4 .  x  G3 X  | D4 .  x  D4 .  x  A3 X
			E3 X  G#3 X B3 X  E3 X  | A3 -  -  -  -  -  .  .
		`,
	},
});

/** Each goes round at the game's beat. */
export const siege = frozen({
	// Setting out: major, and on the front foot.
	"sector-1": {
		melody: {
			...horn,
			notes: `
				G5 .  E5 G5 C6 -  G5 .  | B5 -  G5 .  D5 -  G5 .
				A5 .  E5 A5 C6 -  B5 A5 | F5 -  A5 -  G5 -  .  .
				G5 .  E5 G5 C6 -  D6 C6 | B5 -  D6 .  G5 -  B5 .
				A5 C6 A5 F5 G5 B5 G5 D5 | C5 -  E5 G5 C6 -  .  .
			`,
		},
		bass: {
			...pluck,
			notes: `
				C4 x  G3 X  C4 x  G3 X  | G3 x  D4 X  G3 x  B3 X
				A3 x  E3 X  A3 x  E3 X  | F3 x  C4 X  G3 x  B3 X
				C4 x  G3 X  C4 x  G3 X  | G3 x  D4 X  G3 x  B3 X
				F3 x  A3 X  G3 x  B3 X  | C4 x  G3 x  C4 X  X  .
			`,
		},
	},
	// Further out: Dorian, and off the beat.
	"sector-2": {
		melody: {
			...reed,
			notes: `
				D6 -  .  A5 -  .  F5 G5 | A5 -  .  C6 B5 -  G5 .
				D6 -  .  A5 -  .  F5 E5 | F5 -  G5 -  E5 -  .  .
				.  F5 A5 C6 E6 -  D6 C6 | .  G5 B5 D6 B5 -  G5 .
				A5 -  .  F5 G5 -  .  E5 | F5 G5 A5 -  -  -  .  .
			`,
		},
		bass: {
			...pluck,
			notes: `
				D4 .  X  D4 .  A3 X  x  | G3 .  X  G3 .  B3 X  x
				D4 .  X  D4 .  A3 X  x  | C4 .  X  C4 .  G3 X  x
				F3 .  X  F3 .  C4 X  x  | G3 .  X  G3 .  D4 X  x
				F3 .  X  F3 C4 .  X  C4 | D4 .  A3 .  D4 X  X  x
			`,
		},
	},
	// Their home: the half step from E to F will not settle.
	"sector-3": {
		melody: {
			...horn,
			notes: `
				E5 -  -  F5 E5 -  B5 -  | C6 -  B5 -  G#5 - -  .
				E5 -  -  F5 G#5 - A5 -  | F5 -  E5 -  D5 -  -  .
				A5 -  -  B5 C6 -  D6 -  | C6 B5 A5 -  F5 -  A5 .
				G#5 - F5 -  D5 -  F5 -  | E5 -  -  -  .  E5 F5 .
			`,
		},
		bass: {
			...pluck,
			notes: `
				E3 E3 X  E3 F3 x  X  E3 | E3 E3 X  E3 B3 x  X  E3
				E3 E3 X  E3 F3 x  X  E3 | D4 D4 X  D4 A3 x  X  F3
				A3 A3 X  A3 C4 x  X  A3 | F3 F3 X  F3 C4 x  X  F3
				D4 D4 X  D4 F3 x  X  F3 | E3 E3 X  E3 X  x  X  X
			`,
		},
	},
	// A diminished chord, in threes against the beat.
	boss: {
		melody: {
			...reed,
			notes: `
				B5 F5 G#5 B5 F5 G#5 D6 B5 | C6 E5 A5 C6 E5 A5 E6 C6
				B5 F5 G#5 B5 F5 G#5 D6 B5 | E6 -  .  E6 D6 -  B5 G#5
			`,
		},
		bass: {
			...pluck,
			notes: `
				B3 X  B3 F3 X  F3 G#3 X | A3 X  A3 E3 X  E3 C4 X
				B3 X  B3 F3 X  F3 G#3 X | E3 X  E3 X  F3 X  G#3 X
			`,
		},
	},
} satisfies Record<string, TuneSource>);
