// No such module exists on disk. The manifests give this name to host/esp32/board.ts or to
// host/simulator/board.ts, whichever suits the platform being built.
import type { Board } from "../../src/engine/board";
import type { StoredLevels } from "../esp32/record/level-bytes";

export function openBoard(): Board;
/** The levels that the owner has put on the board, if any, or why they cannot be read. */
export function findLevels(): StoredLevels | string | undefined;
