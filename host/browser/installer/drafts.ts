// A draft for each of our boards and one for the user's own, kept over a reload.
import * as z from "zod";
import { MAX_MANIFEST_BYTES, parseManifest } from "../../formats/boards/includes";
import { UserError } from "../../formats/user-error";
import { recall, remember } from "../devices/storage";
import { Draft } from "./draft";
import { boardFile, boardNames, MANIFEST, OURS } from "./shelf";

export const OWN = "my-board";
const KEY = "boards";

const stored = z.object({
	version: z.literal(1),
	chosen: z.string(),
	drafts: z.record(
		z.string(),
		z.object({ manifest: z.looseObject({}), others: z.record(z.string(), z.string()) }),
	),
});
type Stored = z.infer<typeof stored>;

export class Drafts {
	readonly #stored: Stored = recallStored();
	#draft: Draft = this.#open();

	get draft(): Draft {
		return this.#draft;
	}

	get isChanged(): boolean {
		const { name, manifest } = this.#draft;
		return JSON.stringify(manifest) !== JSON.stringify(startOf(name));
	}

	choose(name: string): void {
		this.#stored.chosen = name;
		this.#draft = this.#open();
		this.keep();
	}

	startAgain(): void {
		this.#draft = new Draft(this.#draft.name, startOf(this.#draft.name));
		this.keep();
	}

	/** A manifest, with any others of the user's that it includes. A bad one changes nothing. */
	async load(files: readonly File[]): Promise<void> {
		const root = files.length === 1 ? files[0] : files.find(({ name }) => name === MANIFEST);
		if (!root)
			throw new UserError(`Choose one manifest, or ${MANIFEST} and the files it includes.`);
		const large = files.find(({ size }) => size > MAX_MANIFEST_BYTES);
		if (large) throw new UserError(`${large.name}: larger than the limit of 64 KB`);
		const others = files.filter((it) => it !== root).map(async (it) => [it.name, await it.text()]);
		const manifest = parseManifest(await root.text(), root.name) as object;
		this.#draft = new Draft(OWN, manifest, Object.fromEntries(await Promise.all(others)));
		this.#stored.chosen = OWN;
		this.keep();
	}

	keep(): void {
		const { name, manifest, others, problem } = this.#draft;
		if (!problem) this.#stored.drafts[name] = structuredClone({ manifest, others });
		remember(KEY, JSON.stringify(this.#stored));
	}

	#open(): Draft {
		const { chosen, drafts } = this.#stored;
		const name = boardNames().includes(chosen) ? chosen : OWN;
		try {
			return new Draft(name, drafts[name]?.manifest ?? startOf(name), drafts[name]?.others);
		} catch {
			return new Draft(name, startOf(name)); // A later release stored it.
		}
	}
}

/** One's own board starts as a copy of the DevKit, so that its chip and panel can be changed. */
function startOf(name: string): object {
	if (name !== OWN) return { include: boardFile(name) };
	const { include, config, defines } = JSON.parse(OURS[boardFile("devkit-st7789")]);
	return { include, config: { ...config, board: OWN }, defines };
}

function recallStored(): Stored {
	try {
		return stored.parse(JSON.parse(recall(KEY) ?? ""));
	} catch {
		return { version: 1, chosen: "devkit-st7789", drafts: {} };
	}
}
