// On XS `text.charCodeAt(i)` wraps the text in a new object, and `charCodeAt.call` wraps the built-in.
// Naming `Function` here would link 80 KB of parser.
const { charCodeAt } = String.prototype;

/** `text.charCodeAt(index)`, without allocating. */
export const codeAt = charCodeAt.call.bind(charCodeAt) as (text: string, index: number) => number;
