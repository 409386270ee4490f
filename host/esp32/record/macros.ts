import type { Defines } from "./settings";

/** Reads what native/built-defines.c makes of the macros that mcconfig writes for `defines`. */
export function parseDefines(macros: string): Defines {
	const defines: Record<string, unknown> = {};
	for (const line of macros.split("\n")) {
		const [name, text] = line.split(" ");
		// A null comes out as C's, which has the word "void" in it.
		if (!text || text.includes("void") || text.startsWith("MODDEF_")) continue;
		// mcconfig puts a number or a boolean in brackets.
		const value = text.startsWith("(") ? text.slice(1, -1) : text;
		const number = value === "true" ? 1 : value === "false" ? 0 : Number(value);
		defines[name.toLowerCase()] = Number.isNaN(number) ? value : number;
	}
	return defines;
}
