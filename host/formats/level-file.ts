import { parseTree, printParseErrorCode, type Node, type ParseError } from "jsonc-parser";
import * as z from "zod";
import { large } from "../../resources/sprites";
import { MAX_COLUMNS, MAX_ROWS, type Level } from "../../src/game/level";
import { plainText, quote } from "./text";
import { UserError } from "./user-error";

export const MAX_LEVEL_BYTES = 64 * 1024;
/** A level is three deep. Far more would overflow the parser's stack. */
const MAX_BRACKETS = 1000;

const SPRITES = Object.keys(large.aliens);

function must(what: string): { error: (issue: { input?: unknown }) => string } {
	return { error: ({ input }) => (input === undefined ? "is missing" : `must be ${what}`) };
}

function whole(min: number, max: number): z.ZodType<number> {
	const error = must(`a whole number from ${min} to ${max}`);
	return z.int(error).min(min, error).max(max, error);
}

function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
	const keys = Object.keys(shape).join(", ");
	return z.strictObject(shape, {
		error: (issue) =>
			issue.code === "unrecognized_keys"
				? `is an unknown key; the keys are ${keys}`
				: `must be an object with ${keys}`,
	});
}

const speed = must("a number from 1 to 240, in pixels a second");
const sprite = must(`one of ${SPRITES.join(", ")}`);

const schema = fields({
	version: z.literal(1, must("1; a later version needs a later xs-invaders")).optional(),
	name: z
		.string(must("text"))
		.trim()
		.min(1, "is empty")
		.max(200, "is longer than the limit of 200 characters"),
	speed: z.number(speed).min(1, speed).max(240, speed).optional(),
	aliens: z.record(
		z.string().regex(/^[^.\s]$/),
		fields({
			sprite: z.string(sprite).trim().toLowerCase().pipe(z.enum(SPRITES, sprite)),
			points: whole(0, 100_000),
			hits: whole(1, 99).optional(),
		}),
		{
			error: (issue) =>
				issue.code === "invalid_key"
					? "must be named by one character, and not a dot or a space"
					: must("an object, with a letter for each kind of alien").error(issue),
		},
	),
	rows: z
		.array(z.string(must("text")), must("a list of rows"))
		.max(MAX_ROWS, `has too many rows; the limit is ${MAX_ROWS}`),
});

type Path = readonly PropertyKey[];

/** Reads JSON into plain data, and remembers where each value stood, for the error messages. */
class Source {
	readonly data: unknown;
	readonly #offsets = new Map<string, number>();
	readonly #text: string;
	readonly #fileName: string;

	constructor(text: string, fileName: string) {
		this.#text = text;
		this.#fileName = fileName;
		if (text.split(/[[{]/).length > MAX_BRACKETS) this.#failAt(0, "too many brackets for a level");
		const errors: ParseError[] = [];
		const tree = parseTree(text, errors, { disallowComments: true });
		if (errors.length || !tree) {
			const cause = printParseErrorCode(errors[0].error)
				.replace(/\B[A-Z]/g, " $&")
				.toLowerCase();
			this.#failAt(errors[0].offset, `broken JSON (${cause})`);
		}
		this.data = this.#read(tree, []);
	}

	fail(path: Path, cause: string, offsetInside: number = 0): never {
		let known = path;
		while (!this.#offsets.has(JSON.stringify(known))) known = known.slice(0, -1);
		const names = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
		const subject = path.length ? quote(names.join("").slice(1)) : "the level";
		this.#failAt(
			(this.#offsets.get(JSON.stringify(known)) ?? 0) + offsetInside,
			`${subject} ${cause}`,
		);
	}

	#failAt(offset: number, cause: string): never {
		const lines = this.#text.slice(0, offset).split(/\r\n?|\n/);
		const column = lines[lines.length - 1].length + 1;
		throw new UserError(`${this.#fileName}, line ${lines.length}, column ${column}: ${cause}`);
	}

	#read(node: Node, path: Path): unknown {
		this.#offsets.set(JSON.stringify(path), node.offset);
		const children = node.children ?? [];
		if (node.type === "array") return children.map((child, at) => this.#read(child, [...path, at]));
		if (node.type !== "object") return node.value;
		const entries = new Map<string, unknown>();
		for (const [keyNode, value] of children.map((property) => property.children ?? [])) {
			// An alien's letter keeps its case, so that "a" and "A" may be two kinds.
			const isLetter = path.length === 1 && path[0] === "aliens";
			const key: string = isLetter ? keyNode.value : keyNode.value.trim().toLowerCase();
			if (entries.has(key)) this.#failAt(keyNode.offset, `${quote(key)} is given twice`);
			entries.set(key, this.#read(value, [...path, key]));
		}
		return Object.fromEntries(entries);
	}
}

/** A row with each letter as `aliens` spells it. */
function readRow(row: string, index: number, letters: string[], source: Source): string {
	const cells = row.split("").map((cell, column) => {
		if (cell === "." || cell === " ") return ".";
		const letter = [cell, cell.toUpperCase(), cell.toLowerCase()].find((it) =>
			letters.includes(it),
		);
		const cause = `has the unknown letter ${quote(cell)}; "aliens" has ${letters.join(", ") || "none"}`;
		return letter ?? source.fail(["rows", index], cause, column + 1);
	});
	if (row.trimEnd().length > MAX_COLUMNS) {
		source.fail(["rows", index], `has too many columns; the limit is ${MAX_COLUMNS}`);
	}
	return cells.slice(0, MAX_COLUMNS).join("");
}

export function parseLevel(text: string, fileName: string): Level {
	const source = new Source(plainText(text, fileName).normalize(), fileName);
	const { data, error } = schema.safeParse(source.data);
	if (error) {
		// A misspelt key also leaves one missing, and is the more useful of the two to hear of.
		const unknown = error.issues.find((issue) => issue.code === "unrecognized_keys");
		const issue =
			error.issues.find(({ path }) => path[0] === "version") ?? unknown ?? error.issues[0];
		const path = issue === unknown ? [...issue.path, unknown.keys[0]] : issue.path;
		return source.fail(path, issue.message);
	}
	const { name, speed, aliens } = data;
	const rows = data.rows.map((row, index) => readRow(row, index, Object.keys(aliens), source));
	if (!/[^.]/.test(rows.join(""))) source.fail(["rows"], "has no aliens");
	return { name, ...(speed === undefined ? {} : { speed }), aliens, rows };
}
