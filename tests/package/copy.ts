// Copies of the project, made as users get them.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fromRoot } from "../../tools/paths";
import { temporaryFolder } from "../folders";
import { run } from "../browser/command";

/** Without what `npm test` adds, which would lead back to this checkout's programs. */
export const env = {
	...Object.fromEntries(
		Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_TEST)/.test(name)),
	),
	PATH: process.env
		.PATH!.split(":")
		.filter((folder) => !folder.includes("node_modules"))
		.join(":"),
	npm_config_prefer_offline: "true",
	npm_config_audit: "false",
};

export const needsGit = {
	skip: run(["git", "rev-parse"], { cwd: fromRoot() }).status !== 0 && "this needs a git checkout",
};

export function succeed(command: string[], cwd: string) {
	const { status, stdout, stderr } = run(command, { cwd, env });
	assert.equal(status, 0, `${command.join(" ")}\n${stderr}`);
	return stdout;
}

/** A new repository of the files as they are now, committed or not. */
export function repository() {
	const folder = temporaryFolder();
	const files = succeed(["git", "ls-files", "-z", "-co", "--exclude-standard"], fromRoot());
	for (const file of files.split("\0")) {
		if (file && existsSync(fromRoot(file))) cpSync(fromRoot(file), join(folder, file));
	}
	const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"];
	const git = ["git", ...settings.flatMap((setting) => ["-c", setting])];
	for (const step of [["init"], ["add", "."], ["commit", "-m", "Copy"]])
		succeed([...git, ...step], folder);
	return folder;
}

export function tarball() {
	const folder = temporaryFolder();
	const packed = succeed(["npm", "pack", "--json", "--pack-destination", folder], fromRoot());
	return join(folder, JSON.parse(packed)[0].filename);
}

/** Installs the package in a project of the user's own. */
export function install(source: string, folder = temporaryFolder()) {
	const cwd = join(folder, "project");
	mkdirSync(cwd);
	writeFileSync(join(cwd, "package.json"), "{}");
	// The user's settings are no business of ours, even when they are broken.
	writeFileSync(join(cwd, "tsconfig.json"), '{ "extends": "./missing.json" }');
	succeed(["npm", "install", source], cwd);
	return { cwd, command: join(cwd, "node_modules", ".bin", "xs-invaders") };
}
