// Starts host/esp32 on the fake SDK, with a real board's manifest.
import { buildSync } from "esbuild";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { invaders } from "../../src/cabinet/invaders";
import { Machine } from "../../src/engine/machine";
import type { Board } from "../../src/engine/board";
import { findBoard } from "../../tools/boards/catalogue";
import { fromRoot } from "../../tools/paths";
import { Controller, ParallelDriver, SpiDriver } from "./fake-panel";
import { fakeSdk, Hardware } from "./fake-sdk";
import { FT6336, GT911, type Spot } from "./fake-touch";

export const { defines } = JSON.parse(readFileSync(fromRoot("host/esp32/manifest.json"), "utf8"));

/** The controllers that are 320 columns by 240 rows. The others are 240 by 320. */
const LANDSCAPE = ["m5stack", "m5stack-fire", "m5stack-core2", "moddable-two"];
/** These have the SDK's global `backlight`. */
const SDK_DIMS = ["m5stack-core2", "moddable-two", "moddable-six"];

const bundles = new Map<string, string>();

function load(file: string, modules: Record<string, unknown>, globals: { screen?: unknown }) {
	if (!bundles.has(file)) {
		const entryPoints = [fromRoot("host/esp32", file)];
		const built = buildSync({
			entryPoints,
			bundle: true,
			format: "cjs",
			packages: "external",
			write: false,
		});
		bundles.set(file, built.outputFiles[0].text);
	}
	const module = {
		exports: {} as { default: new (options: object) => object; openBoard(): Board },
	};
	const require = (name: string) => ({ __esModule: true, default: modules[name] });
	const code = bundles.get(file)!.replaceAll(/(__toESM\(require\(.*?\)), 1\)/g, "$1)");
	new Function("require", "module", "globalThis", "screen", code)(
		require,
		module,
		globals,
		globals.screen,
	);
	return module.exports;
}

export function hardwareOf(name: string, flash?: Map<string, unknown>) {
	const hardware = new Hardware(flash);
	if (name === "m5stack-core2") hardware.device = new FT6336();
	if (name === "moddable-six") hardware.device = new GT911(0x5d);
	// The resistors that the maker or the owner has fitted.
	if (name.startsWith("m5stack")) for (const pin of [37, 38, 39]) hardware.drive(pin, 1);
	if (name.startsWith("cyd")) hardware.drive(35, 1);
	return hardware;
}

export function boot(name: string, hardware = hardwareOf(name), settings = {}) {
	const manifest = findBoard(name);
	const config = { ...manifest.config, ...settings };
	const modules = { ...fakeSdk(hardware, defines.audioOut.streams), "mc/config": config as object };

	const own = (manifest.defines?.ili9341 ?? {}) as { height?: number };
	const [width, height] = name === "m5stack-core2" ? [320, 240] : [240, own.height ?? 320];
	const [columns, rows] = LANDSCAPE.includes(name) ? [320, 240] : [240, 320];
	const gram = /GRAM_HEIGHT=(\d+)/.exec(String(manifest.build?.C_FLAGS_SUBPLATFORM));
	const controller = new Controller({
		...{ width, height, columns, rows, visibleRows: (width * height) / columns },
		gramHeight: Number(gram?.[1] ?? height),
		madctl: Number(config.panel!.madctl),
	});
	const ili9341 = SpiDriver.bind(null, controller);
	let screen = name === "moddable-six" ? new ParallelDriver(controller) : new ili9341();
	if (config.screen === "m5stack-screen") {
		const base = class extends SpiDriver {
			constructor() {
				super(controller);
			}
		};
		screen = new (load("parts/m5stack-screen.ts", { ...modules, ili9341: base }, {}).default)(
			{},
		) as SpiDriver;
	}
	if (config.driverRotation) (screen as SpiDriver).rotation = config.driverRotation;

	let spot: Spot;
	const SdkFt6206 = class {
		read([point]: object[]) {
			Object.assign(point, spot ? { x: spot[0], y: spot[1], state: 2 } : { state: 0 });
		}
	};
	if (config.touch) {
		const Touch =
			config.touch === "ft6206" ? SdkFt6206 : load(`parts/${config.touch}.ts`, modules, {}).default;
		Object.assign(config, { Touch });
	}

	const percents: number[] = [];
	const globals = {
		screen: screen as ParallelDriver & { context?: object },
		backlight: SDK_DIMS.includes(name)
			? { write: (percent: number) => percents.push(percent) }
			: undefined,
		abort: undefined as ((status: string, thrown?: unknown) => unknown) | undefined,
	};
	const board = load("board.ts", modules, globals).openBoard();
	return {
		...{ board, config, controller, globals, hardware, percents },
		/** As `fxAbort` in the SDK's xs/platforms/esp/xsPlatform.c. It returns when the chip restarts. */
		crash(status: string, thrown?: unknown) {
			let exception: unknown;
			let answer: unknown;
			try {
				answer = globals.abort!(status, thrown);
			} catch (error) {
				exception = error;
			}
			assert.notEqual(answer, false, "the SDK would carry on");
			if (status !== "unhandled exception") return;
			assert.notEqual(exception, undefined, "the SDK would read the message of nothing, and fault");
		},
		touch(to: Spot, ms = 50) {
			spot = to;
			hardware.device?.touch(to);
			hardware.run(ms);
		},
		startCabinet() {
			const machine = new Machine(board, invaders(), { lastFault: board.lastFault });
			const timer = {
				at: 0,
				repeat: 1,
				callback: () => (timer.at = hardware.ms + machine.frame()),
			};
			hardware.timers.add(timer);
			return Object.assign(machine.program, { machine });
		},
	};
}
