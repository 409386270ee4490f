// The installer: choose a board or describe one, see its wiring, try its screen, and install.
import { fieldFor } from "../../../src/engine/field";
import type { BoardDescription } from "../../formats/boards/description";
import { drawWiring } from "../../formats/boards/diagram";
import { previewOf } from "../../formats/boards/preview";
import { wiringTable } from "../../formats/boards/tables";
import { addStyle, chooseFiles, download, element, make } from "../dom";
import { takeFocus } from "../focus";
import type { OpenInstaller, Site } from "../invaders/site";
import { report, say } from "../message";
import { Drafts, OWN } from "./drafts";
import { Form, remarksOn } from "./form";
import css from "./installer.css";
import html from "./installer.html";
import { offerInstall } from "./install";
import type { Question } from "./questions";
import { boardFile, boardNames, describeManifest, MANIFEST } from "./shelf";

const open: OpenInstaller = (panel, site) => {
	addStyle(css);
	panel.innerHTML = html;
	const drafts = new Drafts();
	const preview = offerPreview(panel, site);
	let checked: BoardDescription | undefined;
	const buttons = offerInstall(element("install-section"), () => checked);
	const form = new Form(element("board-form"), (question, answer) => {
		question.write(drafts.draft, answer);
		drafts.keep();
		show(question);
	});

	function show(typing?: Question): void {
		const { draft } = drafts;
		const remarks = remarksOn(draft);
		form.show(draft, remarks, typing);
		checked = remarks.some(({ isError }) => isError) ? undefined : draft.board;
		buttons.refresh();
		showWiring(draft.board);
		preview(draft.board);
		element("save-board").disabled = !!draft.problem;
		element("reset-board").hidden = !drafts.isChanged;
	}

	function showAnother(): void {
		element("board").value = drafts.draft.name;
		form.unfold(drafts.draft.name === OWN);
		show();
	}

	listBoards(element("board"));
	element("board").onchange = () => (drafts.choose(element("board").value), showAnother());
	element("reset-board").onclick = () => (drafts.startAgain(), showAnother());
	element("save-board").onclick = () =>
		download(MANIFEST, `${JSON.stringify(drafts.draft.manifest, undefined, "\t")}\n`);
	offerLoading(panel, async (files) => {
		await drafts.load(files);
		say("");
		showAnother();
	});
	showAnother();
	return { takeLevels: buttons.takeLevels };
};

function listBoards(list: HTMLElement): void {
	const titled = boardNames().map((name) => {
		const { title = name } = describeManifest(name, { include: boardFile(name) }).about;
		return make("option", { value: name }, title);
	});
	titled.sort((a, b) => a.text.localeCompare(b.text));
	list.append(...titled, make("option", { value: OWN }, "Another board: describe it"));
}

function offerLoading(panel: HTMLElement, load: (files: File[]) => Promise<void>): void {
	const tryLoading = async (files: File[]): Promise<void> => {
		if (files.length) await report(() => load(files));
	};
	chooseFiles(element("load-board"), ".json,application/json", tryLoading);
	// Elsewhere on the page, a dropped file is a level or a replay.
	panel.ondrop = (event) => {
		event.preventDefault();
		event.stopPropagation();
		document.body.classList.remove("dropping");
		void tryLoading([...(event.dataTransfer?.files ?? [])]);
	};
}

/** As an image, in which nothing can run, whatever words a manifest has put there. */
function showWiring(board: BoardDescription): void {
	const picture = element<HTMLImageElement>("diagram");
	picture.src = `data:image/svg+xml,${encodeURIComponent(drawWiring(board))}`;
	const rows = wiringTable(board).slice(1);
	picture.alt = `Wiring. ${rows.map(([part, signal, pin]) => `${part} ${signal}: ${pin}`).join("; ")}`;
	const notes = (board.about.notes ?? []).map((note) => make("li", {}, note.replaceAll("`", "")));
	element("board-notes").replaceChildren(...notes);
}

/** Gives a function that has the game take a board's screen. Other changes leave the game be. */
function offerPreview(panel: HTMLElement, site: Site): (board: BoardDescription) => void {
	let wanted: ReturnType<typeof previewOf> | undefined;
	let isOpen = false;
	const start = (): void => site.tryBoard(wanted);
	// The page goes back to its own game when the panel is closed.
	new ResizeObserver(() => {
		if (!isOpen && panel.offsetParent) start();
		isOpen = !!panel.offsetParent;
	}).observe(panel);
	element("try-board").onclick = () => {
		start();
		takeFocus(element("screen"));
	};
	return (board) => {
		const preview = previewOf(board);
		const fits = !!fieldFor(preview.width, preview.height);
		element("try-board").disabled = !fits;
		if (!fits || JSON.stringify(preview) === JSON.stringify(wanted)) return;
		wanted = preview;
		if (isOpen) start();
	};
}

export default open;
