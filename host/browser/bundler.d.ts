// What tools/page/build.ts provides.

/** The board given with `--board`. */
declare const FIRST_BOARD: import("./preview").Preview | undefined;

/** The file given with `--level`. */
declare const FIRST_LEVEL:
	import("../../src/game/level").Level | import("../../src/game/level").Pack | undefined;

declare module "page-entry";

/** The folder given with `--game`. */
declare module "chosen-game" {
	const cartridge: import("../../src/engine/cartridge").Cartridge;
	export default cartridge;
}

declare module "*.html" {
	const text: string;
	export default text;
}

declare module "*.css" {
	const text: string;
	export default text;
}
