export const WEDGE = JSON.stringify({
	name: "Wedge",
	aliens: { S: { sprite: "squid", points: 777 } },
	rows: ["SSSSSSSSSSS"],
});

/** A level's own art is never shrunk, so this is too wide for a narrow field. */
export const WIDE = JSON.stringify({
	name: "Wide",
	sprites: { bar: ["rrrrrrrrrrrr yyyyyyyyyyyy"] },
	aliens: { B: { sprite: "bar", points: 1 } },
	rows: ["BBBBBBBBBBB"],
});
