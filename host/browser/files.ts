import type { Cabinet } from "../../src/cabinet/cabinet";
import { MAX_LEVEL_BYTES, parseLevel } from "../formats/level-file";
import { formatReplay } from "../formats/replay-file";
import { UserError } from "../formats/user-error";
import { element, say } from "./dom";

/** Takes a level that is dropped on the page, or chosen with the button. */
export function offerLevels(cabinet: Cabinet): void {
	const chooser = element("level");
	element("choose").onclick = () => chooser.click();
	chooser.onchange = async () => {
		await load(cabinet, [...(chooser.files ?? [])]);
		// Otherwise choosing the same file again, once it is mended, would count as no change.
		chooser.value = "";
	};

	const { classList } = document.body;
	document.ondragover = (event) => {
		event.preventDefault();
		classList.add("dropping");
	};
	document.ondragleave = () => classList.remove("dropping");
	document.ondrop = (event) => {
		event.preventDefault();
		classList.remove("dropping");
		void load(cabinet, [...(event.dataTransfer?.files ?? [])]);
	};
}

export function offerReplay(cabinet: Cabinet): void {
	element("save").onclick = () => {
		const recording = cabinet.lastGame;
		if (!recording) return;
		const link = document.createElement("a");
		link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(formatReplay(recording))}`;
		link.download = `${recording.mode}-${recording.seed}.txt`;
		link.click();
	};
}

async function load(cabinet: Cabinet, [file, another]: File[]): Promise<void> {
	if (!file) return;
	try {
		if (another) throw new UserError("Drop one level file at a time.");
		if (file.size > MAX_LEVEL_BYTES) {
			throw new UserError(`${file.name}: larger than the limit of ${MAX_LEVEL_BYTES / 1024} KB`);
		}
		const level = parseLevel(await file.text(), file.name);
		cabinet.playLevel(level);
		say(`“${level.name}” is the first level of Glide. Press Fire to play it.`);
		element("screen").focus();
	} catch (error) {
		say(error instanceof UserError ? error.message : `cannot read ${file.name}`, "problem");
	}
}
