import { modes } from "../../resources/modes/index";
import { AUTO, record, type Recording } from "../../src/cabinet/recording";
import { FIRE, LEFT, RIGHT, type Buttons } from "../../src/engine/input/buttons";
import { TICKS_PER_SECOND } from "../../src/engine/ticks";
import { plainText, quote } from "./text";
import { UserError } from "./user-error";

export const MAX_REPLAY_BYTES = 8 * 1024 * 1024;
export const MAX_REPLAY_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND;
const MAX_SEED = 2 ** 32 - 1;
const VERSION = 1;

const LETTERS: readonly [letter: string, button: Buttons][] = [
	["L", LEFT],
	["R", RIGHT],
	["F", FIRE],
];

function parseButtons(text: string): Buttons | undefined {
	const letters = text.replace(/\s/g, "").toUpperCase();
	if (letters === "AUTO") return AUTO;
	if (!/^(-|[LRF]+)$/.test(letters)) return undefined;
	return LETTERS.reduce((mask, [letter, bit]) => (letters.includes(letter) ? mask | bit : mask), 0);
}

function formatButtons(buttons: Buttons): string {
	if (buttons === AUTO) return "auto";
	return LETTERS.map(([letter, bit]) => (buttons & bit ? letter : "")).join("") || "-";
}

/** What is wrong with a `version`, `mode` or `seed` line, if anything. */
function checkSetting(name: string, value: string): string | undefined {
	const names = modes.map((rules) => rules.name);
	const whole = /^\d+$/.test(value);
	if (name === "mode" && !names.includes(value)) {
		return `unknown mode ${quote(value)}; the modes are ${names.join(", ")}`;
	}
	if (name === "seed" && !(whole && Number(value) <= MAX_SEED)) {
		return `the seed must be a whole number from 0 to ${MAX_SEED}, not ${quote(value)}`;
	}
	if (name === "version" && !(whole && Number(value) === VERSION)) {
		return `this release reads version ${VERSION}, not ${quote(value)}; update xs-invaders`;
	}
	return undefined;
}

export function parseReplay(text: string, fileName: string): Recording {
	const settings = new Map<string, string>();
	const runs: number[] = [];
	let [lineNumber, total] = [0, 0];
	const fail = (cause: string): never => {
		throw new UserError(`${fileName}, line ${lineNumber}: ${cause}`);
	};

	for (const match of plainText(text, fileName).matchAll(/([^#\r\n]*)[^\r\n]*(?:\r\n?|\n|$)/g)) {
		lineNumber++;
		const line = match[1].trim();
		if (!line) continue;
		const [, name, value] = /^(version|mode|seed)\b\s*(.*)$/s.exec(line.toLowerCase()) ?? [];
		if (name) {
			if (settings.has(name)) fail(`"${name}" is given twice`);
			if (runs.length) fail(`"${name}" must come before the first line of buttons`);
			const fault = checkSetting(name, value);
			if (fault) fail(fault);
			settings.set(name, value);
			continue;
		}
		const [, count, held] =
			/^(\d+)(?![\d.,])\s*(.+)$/s.exec(line) ??
			fail(`expected a whole number of ticks and buttons, such as "30 LF", not ${quote(line)}`);
		const buttons =
			parseButtons(held) ?? fail(`unknown buttons ${quote(held)}; use L, R, F, - or auto`);
		total += Number(count);
		if (total > MAX_REPLAY_TICKS)
			fail(`longer than the limit of 24 hours (${MAX_REPLAY_TICKS} ticks)`);
		if (Number(count)) record(runs, buttons, Number(count));
	}
	return {
		mode: settings.get("mode") ?? modes[0].name,
		seed: Number(settings.get("seed") ?? 1),
		runs,
	};
}

export function formatReplay({ mode, seed, runs, levelName }: Recording): string {
	const level =
		levelName === undefined ? [] : [`# Play with --level and the file of ${quote(levelName)}`];
	const lines = runs.map((run) => `${run >> 4} ${formatButtons(run & 15)}`);
	return [...level, `version ${VERSION}`, `mode ${mode}`, `seed ${seed}`, ...lines, ""].join("\n");
}
