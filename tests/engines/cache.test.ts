import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { withLock } from "../../tools/sdk/cache";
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
	assert.ok(!existsSync(join(folder, "lock")));
});

test("a lock is taken from an owner that has died, or has long been silent", async () => {
	const folder = plainFolder();
	const lock = join(folder, "lock");
	writeFileSync(lock, String(spawnSync(process.execPath, ["--version"]).pid));
	assert.equal(await withLock(folder, async () => "dead"), "dead");
	writeFileSync(lock, String(process.pid));
	utimesSync(lock, 0, 0);
	assert.equal(await withLock(folder, async () => "silent"), "silent");
});

test("a change is found by a file's contents, whatever its date", () => {
	const folder = plainFolder();
	const [source, record] = [join(folder, "src"), join(folder, "record.json")];
	const [kept, edited, deleted, added] = ["a", "b", "c", "d"].map((name) => join(source, name));
	const contents = (salt = "") => contentsOf([source], Buffer.from(salt));
	mkdirSync(source);
	symlinkSync("nothing", join(source, ".#a"));
	for (const path of [kept, edited, deleted]) writeFileSync(path, "old");
	assert.deepEqual(changedSince(record, contents()), [kept, edited, deleted]);

	writeFileSync(record, JSON.stringify(contents()));
	assert.deepEqual(changedSince(record, contents("another compiler")), [kept, edited, deleted]);
	writeFileSync(kept, "old");
	writeFileSync(edited, "new");
	utimesSync(edited, 0, 0);
	rmSync(deleted);
	writeFileSync(added, "new");
	assert.deepEqual(changedSince(record, contents()), [edited, deleted, added]);
});
