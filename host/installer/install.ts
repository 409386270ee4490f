// Checks a board, writes to it and verifies it. Importing this loads esptool-js.
import type { Level, Pack } from "../../src/game/level";
import { decodeBoard } from "../esp32/record/board-bytes";
import { BOARD, LEVELS } from "../esp32/record/layout";
import { UserError } from "../formats/user-error";
import { Link } from "./link";
import { holds, partitionsIn, TABLE } from "./partitions";
import {
	checkLevels,
	flashBytesFor,
	levelsPiece,
	piecesOf,
	type Choices,
	type Image,
	type Piece,
} from "./pieces";

/** `done` runs from 0 to 1. */
export type Progress = (doing: string, done: number) => void;

/** A long or poor cable may bear only the second. */
const BAUD_RATES = [460_800, 115_200];

const CUT_OFF =
	"the connection to the board was lost; plug it in and try again, which finishes the job. If this repeats, use another cable";
const NOT_VERIFIED =
	"the board does not hold what was written; try again with a shorter cable or a powered USB port. If this repeats, its flash is worn out or protected";

/** Resolves to the pieces that had to be written: those that the board already holds are left. */
export function install(
	port: SerialPort,
	image: Image,
	choices: Choices,
	onProgress: Progress,
): Promise<Piece[]> {
	return deliver(port, piecesOf(image, choices), (link) => checkChip(link, image), onProgress);
}

/** For a board that already has the program. */
export function installLevels(
	port: SerialPort,
	levels: Level | Pack,
	onProgress: Progress,
): Promise<Piece[]> {
	return deliver(port, [levelsPiece(levels)], (link) => checkRoomFor(levels, link), onProgress);
}

async function checkChip(link: Link, image: Image): Promise<void> {
	if (link.chip !== image.chip) {
		throw new UserError(
			`the chip on this port is an ${chipName(link.chip)}, and the chosen board has an ${chipName(image.chip)}; choose the board that is plugged in. Nothing was written`,
		);
	}
	const [found, needed] = [await link.flashBytes(), flashBytesFor(image)];
	if (found === undefined) {
		// The flash's own pins, and the one that sets its voltage.
		const pins = link.chip === "esp32s3" ? "26 to 32, or 45" : "6 to 12";
		throw new UserError(
			`the board's flash chip does not answer; unplug whatever is wired to GPIO ${pins}, and try again`,
		);
	}
	if (found < needed) {
		throw new UserError(
			`this board has ${found / 2 ** 20} MB of flash, and the game needs ${Math.ceil(needed / 2 ** 20)} MB; use another board. Nothing was written`,
		);
	}
}

async function checkRoomFor(levels: Level | Pack, link: Link): Promise<void> {
	// In the first release and in others' firmware, the program itself lies where the levels go.
	if (!holds(partitionsIn(await link.read(TABLE.address, TABLE.size)), LEVELS)) {
		throw new UserError(
			"the program on this board has no room for levels; install this release of the game first, which keeps the scores. Nothing was written",
		);
	}
	const record = decodeBoard(await link.read(BOARD.address, BOARD.size));
	if (record.is === "sound") checkLevels(levels, record.value);
}

function chipName(chip: string): string {
	return chip.toUpperCase().replace(/^ESP32(?=.)/, "ESP32-");
}

async function deliver(
	port: SerialPort,
	pieces: readonly Piece[],
	check: (link: Link) => Promise<void>,
	onProgress: Progress,
): Promise<Piece[]> {
	let cause: unknown;
	for (const baudRate of BAUD_RATES) {
		const link = new Link(port, baudRate);
		try {
			onProgress("Connecting", 0);
			await link.connect();
			await check(link);
			return await writeChanged(link, pieces, onProgress);
		} catch (error) {
			if (error instanceof UserError) throw error;
			cause = error;
			// A port that is still there gets another try, at the lower speed.
			if (!port.readable) break;
		} finally {
			await link.close();
		}
	}
	throw new UserError(CUT_OFF, { cause });
}

async function writeChanged(
	link: Link,
	pieces: readonly Piece[],
	onProgress: Progress,
): Promise<Piece[]> {
	onProgress("Comparing with what the board has", 0);
	const changed: Piece[] = [];
	for (const piece of pieces) if (!(await link.holds(piece))) changed.push(piece);

	const total = changed.reduce((sum, { bytes }) => sum + bytes.length, 0);
	let done = 0;
	for (const piece of changed) {
		const size = piece.bytes.length;
		await link.write(piece, (part) => {
			onProgress(`Writing the ${piece.name}`, (done + part * size) / total);
		});
		done += size;
	}
	onProgress("Verifying", 1);
	for (const piece of pieces) if (!(await link.holds(piece))) throw new UserError(NOT_VERIFIED);
	return changed;
}
