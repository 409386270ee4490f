/** Breaks text into lines of at most `length` letters, at spaces where it can. */
export function wrap(text: string, length: number): string[] {
	const lines: string[] = [];
	for (let rest of text.split("\n")) {
		while (rest) {
			const space = rest.length > length ? rest.lastIndexOf(" ", length) : -1;
			const end = space > 0 ? space : length;
			lines.push(rest.slice(0, end));
			rest = rest.slice(end).trim();
		}
	}
	return lines;
}
