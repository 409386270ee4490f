import { closeSync, openSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { UserError } from "../../host/formats/user-error";
import { withFile } from "./input";

/** A file that is written beside its place and moved there whole, so a failure spoils no old one. */
export class OutputFile {
	readonly #path: string;
	readonly #draft: string;
	readonly #file: number;

	constructor(path: string) {
		const found = withFile("write", path, () => statSync(path, { throwIfNoEntry: false }));
		if (found?.isDirectory()) throw new UserError(`cannot write ${path}: it is a folder`);
		this.#path = path;
		// A pipe or a device must not be replaced.
		this.#draft = found && !found.isFile() ? path : `${path}.${process.pid}.part`;
		this.#file = withFile("write", path, () => openSync(this.#draft, "w"));
		if (this.#draft !== path) process.once("exit", () => rmSync(this.#draft, { force: true }));
	}

	write(data: NodeJS.ArrayBufferView): void {
		withFile("write", this.#path, () => writeFileSync(this.#file, data));
	}

	finish(): void {
		closeSync(this.#file);
		if (this.#draft === this.#path) return;
		withFile("write", this.#path, () => renameSync(this.#draft, this.#path));
	}
}
