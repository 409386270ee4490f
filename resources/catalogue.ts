// Which modes, and which levels, can be played on a field. There is nothing to edit here.
import { FIELDS, SQUARE, type Field } from "../src/engine/field";
import { frozen } from "../src/engine/frozen";
import { checkRules } from "../src/game/checks";
import { roomOn, sizeOf, type Size } from "../src/game/layout";
import { levelsOf, type Level, type Pack } from "../src/game/level";
import { difficultiesOf, formOn, type Rules } from "../src/game/rules";
import { fits } from "./fit";
import { modes } from "./modes/index";

/** In the title screen's order. */
export function modesFor(field: Field): Rules[] {
	return modes.flatMap((mode) => formOn(mode, field) ?? []);
}

/** By the name that replays and score tables use, where each difficulty has its own. */
export function findMode(name: string, field: Field = SQUARE): Rules | undefined {
	return modesFor(field)
		.flatMap(difficultiesOf)
		.find((rules) => rules.name === name);
}

export const modeNames: readonly string[] = frozen(
	modes.flatMap(difficultiesOf).map((rules) => rules.name),
);

/** The largest formation of this level's aliens that the field takes. */
export function roomFor(level: Level, field: Field): Size {
	const { grid, bunkerY } = fits[field.name];
	return roomOn(grid, level, bunkerY);
}

/** Why a level, or one in a pack, does not fit a field. Undefined if all do. */
export function misfit(file: Level | Pack, field: Field): string | undefined {
	for (const level of levelsOf(file)) {
		const { rows, columns } = sizeOf(level);
		const room = roomFor(level, field);
		if (rows <= room.rows && columns <= room.columns) continue;
		const size = `has ${rows} ${rows === 1 ? "row" : "rows"} of ${columns}`;
		const limit = `the ${field.name} field (${field.width}x${field.height}) takes ${room.rows} rows of ${room.columns}`;
		return `the level ${JSON.stringify(level.name)} ${size}; ${limit}`;
	}
	return undefined;
}

for (const mode of modes) {
	const item = `resources/modes/${mode.name.toLowerCase()}.ts: mode "${mode.name}"`;
	for (const field of FIELDS) {
		const form = formOn(mode, field);
		for (const rules of form ? difficultiesOf(form) : []) checkRules(rules, item);
	}
	if (modeNames.indexOf(mode.name) !== modeNames.lastIndexOf(mode.name)) {
		throw new Error(`resources/modes/index.ts: mode "${mode.name}": two modes have this name`);
	}
}
