export function element<Kind extends HTMLElement = HTMLInputElement>(id: string): Kind {
	return document.getElementById(id) as Kind;
}

/** Shows a line over the game, until it is clicked or the game is played. */
export function say(text: string, kind: "news" | "problem" = "news"): void {
	const message = element<HTMLElement>("message");
	message.textContent = text;
	message.className = kind;
}
