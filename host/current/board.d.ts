// No such module exists on disk. The manifests give this name to host/esp32/board.ts or to
// host/simulator/board.ts, whichever suits the platform being built.
import type { Board } from "../../src/engine/board";

export function openBoard(): Board;
