// The summaries are the first release's. Only `screen` may ever differ, as the picture improves.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { play } from "../../host/headless/playback";
import { readLevel, readReplay } from "../../tools/files/input";
import { fromRoot } from "../../tools/paths";

const fixture = (name: string) => fromRoot("tests", "fixtures", "released", name);

for (const { replay, level, summary } of JSON.parse(
	readFileSync(fixture("summaries.json"), "utf8"),
)) {
	test(`${replay}${level ? ` with ${level}` : ""} plays as it did in the first release`, () => {
		const job = {
			recording: readReplay(fixture(replay)),
			level: level && readLevel(fixture(level)),
		};
		const [last] = play(job);
		assert.ok("summary" in last);
		assert.deepEqual({ ...last.summary, screen: summary.screen }, summary);
	});
}
