import { element, say } from "./dom";

element("message").onclick = () => say("");

// A mistake in a sprite or a tune throws as the game loads, and should be read without a debugger.
import("./machine").catch((error) => say(`The game cannot start. ${error}`, "problem"));
