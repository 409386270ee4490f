import { make } from "../dom";
import type { OpenInstaller } from "../invaders/site";

const open: OpenInstaller = (panel) => {
	const levels = make("p");
	panel.append(make("p", {}, "In a terminal, “npm run flash” puts the game on a board."), levels);
	return {
		takeLevels: ({ name }) => (levels.textContent = `Save “${name}” and give it with --level.`),
	};
};

export default open;
