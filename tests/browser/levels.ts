export const WEDGE = JSON.stringify({
	name: "Wedge",
	aliens: { S: { sprite: "squid", points: 777 } },
	rows: ["SSSSSSSSSSS"],
});
