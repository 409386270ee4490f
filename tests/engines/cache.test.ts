import assert from "node:assert/strict";
import { existsSync, mkdirSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { withLock } from "../../tools/sdk/lock";
import { changedSince, contentsOf } from "../../tools/sdk/changes";
import { plainFolder } from "../folders";

test("builds in one folder take turns, even after one fails", async () => {
	const folder = plainFolder();
	let inside = 0;
	const build = (fails: boolean) =>
		withLock(folder, async () => {
			const company = inside++;
			await sleep(5);
			inside--;
			if (fails) throw new Error("on purpose");
			return company;
		}).catch(() => "failed");
	assert.deepEqual(await Promise.all([true, false, false].map(build)), ["failed", 0, 0]);
	assert.ok(!existsSync(join(folder, "busy")));
});

test("a lock is taken from an owner that has long been silent", async () => {
	const folder = plainFolder();
	mkdirSync(join(folder, "busy"));
	utimesSync(join(folder, "busy"), 0, 0);
	assert.equal(await withLock(folder, async () => "taken"), "taken");
});

test("a change is found by a file's contents, whatever its date", () => {
	const folder = plainFolder();
	const [source, record] = [join(folder, "src"), join(folder, "record.json")];
	const [kept, edited, deleted, added] = ["a", "b", "c", "d"].map((name) => join(source, name));
	const contents = () => contentsOf([source]);
	mkdirSync(source);
	symlinkSync("nothing", join(source, ".#a"));
	for (const path of [kept, edited, deleted]) writeFileSync(path, "old");
	assert.deepEqual(changedSince(record, contents()), [kept, edited, deleted]);

	writeFileSync(record, JSON.stringify(contents()));
	writeFileSync(kept, "old");
	writeFileSync(edited, "new");
	utimesSync(edited, 0, 0);
	rmSync(deleted);
	writeFileSync(added, "new");
	assert.deepEqual(changedSince(record, contents()), [edited, deleted, added]);
});
