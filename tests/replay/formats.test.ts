import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { parseLevel } from "../../host/formats/level-file";
import { formatReplay, parseReplay } from "../../host/formats/replay-file";
import { UserError } from "../../host/formats/user-error";
import { levels } from "../../resources/levels/index";
import { readLevel } from "../../tools/files/input";
import { fromRoot } from "../../tools/paths";

const fixture = (name: string) => readFileSync(fromRoot("tests", "fixtures", name), "utf8");
const [REPLAY, LEVEL] = [fixture("v1.replay"), fixture("v1.level.json")];

const asPeopleSaveIt = (text: string) => [
	`\uFEFF${text}`,
	text.replaceAll("\n", "\r\n"),
	text.replaceAll("\n", "\r"),
	text.replaceAll("\n", " \t\n\n  "),
	text.trimEnd(),
	text.toUpperCase().replace("WEDGE", "Wedge"),
];

function refuses(parse: () => unknown, pattern: RegExp) {
	assert.throws(parse, (error) => {
		assert.ok(error instanceof UserError && !error.message.includes("\n"));
		assert.match(error.message, pattern);
		return true;
	});
}

test("a replay reads the same however it was saved, and is written as it reads", () => {
	const recording = parseReplay(REPLAY, "a");
	for (const text of asPeopleSaveIt(REPLAY)) assert.deepEqual(parseReplay(text, "a"), recording);
	assert.equal(formatReplay(recording), REPLAY.replace(/^#.*\n/, ""));
	assert.deepEqual(parseReplay("2 f r\n1\tRF # go", "a").runs, parseReplay("3 RF", "a").runs);
});

test("a bad replay is refused with its line and the cause", () => {
	for (const [text, cause] of [
		["mode pong", /line 1: unknown mode "pong"; the modes are classic, waves/],
		["\n\n5 X", /line 3: unknown buttons "X"/],
		["5", /line 1: expected a whole number of ticks/],
		["1.5 L", /whole number of ticks/],
		["-1 L", /whole number of ticks/],
		["seed -1", /the seed must be a whole number/],
		["seed 4294967296", /the seed must be/],
		["seed 1\nseed 2", /line 2: "seed" is given twice/],
		["1 L\nmode glide", /must come before/],
		["version 2", /reads version 1/],
		["5184000 -\n1 -", /line 2: longer than the limit of 24 hours/],
		["1\0 \0L\0", /save it as UTF-8/],
	] as const) {
		refuses(() => parseReplay(text, "game.txt"), new RegExp(`^game.txt.*${cause.source}`));
	}
});

test("a level of version 1 opens whole, however it was saved", () => {
	for (const text of [LEVEL, ...asPeopleSaveIt(LEVEL)]) {
		assert.deepEqual(parseLevel(text, "a"), {
			name: "Wedge",
			speed: 40,
			aliens: { S: { sprite: "squid", points: 30 }, A: { sprite: "crab", points: 50, hits: 2 } },
			rows: ["..SS..", ".AAAA."],
		});
	}
	assert.deepEqual(parseLevel(LEVEL.replace("..SS..", "  ss"), "a").rows[0], "..SS");
	assert.equal(parseLevel(LEVEL.replace("Wedge", "Cafe\u0301"), "a").name, "Caf\u00e9");
});

test("a bad level is refused with the file, the place and the cause", () => {
	for (const [from, to, cause] of [
		[".AAAA.", ".AXAA.", /line 9, column 24: "rows\[1\]" has the unknown letter "X"/],
		['"speed"', '"sped"', /line 4, column \d+: "sped" is an unknown key/],
		['"hits"', '"hit"', /line 7, .*"aliens.A.hit" is an unknown key/],
		['"..SS.."', '"S","S","S","S","S","S"', /line 9, .*too many rows/],
		["..SS..", "SSSSSSSSSSSS", /too many columns/],
		['"..SS..", ".AAAA."', '"...", ""', /has no aliens/],
		["Wedge", "W".repeat(201), /"name" is longer than the limit/],
		["40", "0", /line 4, .*"speed" must be a number from 1 to 240/],
		["40", "241", /from 1 to 240/],
		["squid", "shark", /line 6, .*must be one of squid, crab, octopus/],
		['"hits": 2', '"hits": 0', /whole number from 1 to 99/],
		["40,", "40", /line 5, .*broken JSON \(comma expected\)/],
		['"version": 1', '"version": 2', /later xs-invaders/],
		['"version": 1', '"Speed": 1', /"speed" is given twice/],
		[LEVEL, "", /broken JSON/],
		[LEVEL, "[".repeat(60_000), /too many brackets/],
	] as const) {
		const parse = () => parseLevel(LEVEL.replace(from, to), "my.json");
		refuses(parse, new RegExp(`^my.json, .*${cause.source}`));
	}
});

test("every level in resources is valid as it stands, and is in the campaign", () => {
	const folder = fromRoot("resources", "levels");
	const files = readdirSync(folder).filter((name) => name.endsWith(".json"));
	assert.equal(files.length, levels.length);
	for (const file of files) {
		// The firmware reads them with no checks and no tidying.
		const { name, speed, aliens, rows } = readLevel(`${folder}/${file}`);
		const built = levels.find((level) => level.name === name)!;
		assert.deepEqual([speed, aliens], [built.speed, built.aliens], file);
		assert.deepEqual(
			rows,
			built.rows.map((row) => row.replaceAll(" ", ".")),
			file,
		);
	}
});
