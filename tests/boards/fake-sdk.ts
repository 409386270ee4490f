// The SDK's ESP32 modules, refusing what their source refuses.
import { Mixer } from "../../host/headless/mixer";
import { FrameBuffer } from "../../host/headless/poco";
import type { ParallelDriver } from "./fake-panel";
import type { BusDevice } from "./fake-touch";

/** The world outside the firmware. `flash` outlasts a restart. */
export class Hardware {
	ms = 0;
	readonly timers = new Set<{ at: number; repeat: number; callback: () => void }>();
	/** Pins that something outside drives. The others follow their pull. */
	readonly levels = new Map<number, number>();
	readonly monitors = new Map<number, { interrupt(level: number): void; deliver(): void }>();
	readonly duties = new Map<number, number>();
	readonly busBuffers = new Set<Uint8Array>();
	device?: BusDevice;
	busBroken = false;
	audioBroken = false;
	flashBroken = false;
	flashWrites = 0;
	speaker?: Mixer;

	constructor(readonly flash = new Map<string, unknown>()) {}

	drive(pin: number, level: number) {
		this.levels.set(pin, level);
		this.monitors.get(pin)?.interrupt(level);
	}

	/** The SDK's main loop: messages from interrupts, and timers. */
	run(ms: number) {
		for (const end = this.ms + ms; this.ms < end; this.ms++) {
			for (const monitor of this.monitors.values()) monitor.deliver();
			for (const timer of this.timers) {
				if (timer.at > this.ms) continue;
				timer.at += timer.repeat;
				timer.callback();
				if (!timer.repeat) this.timers.delete(timer);
			}
		}
	}
}

export function fakeSdk(hardware: Hardware, streams: number): Record<string, unknown> {
	const level = (pin: number, mode: number) => {
		const pulled = pin < 34 && mode !== 0;
		if (!hardware.levels.has(pin) && !pulled) throw new Error(`GPIO ${pin} floats`);
		return hardware.levels.get(pin) ?? Number(mode === 1);
	};
	const setTimer = (callback: () => void, ms = 0, repeat = 0) => {
		const timer = { at: hardware.ms + ms, repeat, callback };
		hardware.timers.add(timer);
		return timer;
	};
	const nvsKey = (domain: string, key: string) => {
		if (hardware.flashBroken || domain.length > 15 || key.length > 15) throw new Error("nvs fail");
		return `${domain}/${key}`;
	};

	class Digital {
		static InputPullUp = 1;
		static InputPullDown = 2;
		constructor(
			readonly pin: number,
			readonly mode: number,
		) {}
		read() {
			return level(this.pin, this.mode);
		}
	}

	class Monitor {
		onChanged!: () => void;
		falls = 0;
		#triggered = false;
		constructor(readonly options: { pin: number; mode: number; edge: number }) {
			if (typeof options.pin !== "number" || !options.edge) throw new Error("pin or edge missing");
			hardware.monitors.set(options.pin, this);
		}
		read() {
			return level(this.options.pin, this.options.mode);
		}
		interrupt(level: number) {
			if (!(this.options.edge & (level ? 1 : 2))) return;
			if (!level) this.falls++;
			this.#triggered = true;
		}
		deliver() {
			if (!this.#triggered) return;
			this.#triggered = false;
			this.onChanged();
		}
	}

	class PWM {
		constructor(readonly options: { pin: number }) {}
		write(duty: number) {
			if (!(duty >= 0 && duty <= 1023)) throw new RangeError("bad value");
			hardware.duties.set(this.options.pin, duty);
		}
	}

	class I2C {
		#closed = false;
		constructor(readonly options: Record<string, number>) {
			for (const name of ["data", "clock", "address", "hz"]) {
				if (!(name in options)) throw new RangeError(`${name} required`);
			}
		}
		close() {
			this.#closed = true;
		}
		write(bytes: Uint8Array) {
			this.#device(bytes).write([...bytes]);
		}
		read(into: Uint8Array) {
			into.set(this.#device(into).read(into.length));
		}
		#device(buffer: Uint8Array) {
			const { device, busBroken } = hardware;
			const answers = device?.address === this.options.address && this.options.hz <= device.maxHz;
			if (this.#closed || busBroken || !answers) throw new Error("write failed");
			hardware.busBuffers.add(buffer);
			return device;
		}
	}

	class AudioOut extends Mixer {
		constructor(options: Record<string, number>) {
			super();
			if (!(options.sampleRate >= 8000 && options.sampleRate <= 48000))
				throw new RangeError("rate");
			if (options.numChannels !== 1 || options.bitsPerSample !== 16) throw new RangeError("format");
			if (options.streams > streams) throw new RangeError("bad streamCount");
			if (hardware.audioBroken) throw new Error("no memory");
		}
		start() {
			hardware.speaker = this;
		}
	}

	class Poco extends FrameBuffer {
		constructor(screen: ParallelDriver) {
			super(screen.width, screen.height);
			this.onRect = (x, y, width, height) => {
				const at = (i: number) => (y + Math.floor(i / width)) * this.width + x + (i % width);
				screen.draw(
					x,
					y,
					width,
					height,
					Array.from({ length: width * height }, (_, i) => this.pixels[at(i)]),
				);
			};
		}
	}

	class Bitmap {
		static Monochrome = 3;
		readonly bytes: Uint8Array;
		constructor(
			readonly width: number,
			readonly height: number,
			format: number,
			buffer: ArrayBuffer,
			offset: number,
		) {
			const fits = offset + ((width + 7) >> 3) * height <= buffer.byteLength;
			if (format !== 3 || !fits) throw new RangeError("invalid");
			this.bytes = new Uint8Array(buffer, offset);
		}
	}

	return {
		"commodetto/Bitmap": Bitmap,
		"commodetto/Poco": Poco,
		"embedded:io/i2c": I2C,
		"pins/audioout": AudioOut,
		"pins/digital": Digital,
		"pins/digital/monitor": Monitor,
		"pins/pwm": PWM,
		preference: {
			get: (domain: string, key: string) => hardware.flash.get(nvsKey(domain, key)),
			delete: (domain: string, key: string) => hardware.flash.delete(nvsKey(domain, key)),
			set(domain: string, key: string, value: string) {
				if (Buffer.byteLength(value) >= 4000) throw new Error("nvs set fail");
				hardware.flash.set(nvsKey(domain, key), value);
				hardware.flashWrites++;
			},
		},
		time: {
			get ticks() {
				return hardware.ms | 0;
			},
		},
		timer: {
			set: setTimer,
			repeat: (callback: () => void, ms: number) => setTimer(callback, ms, ms),
			delay: (ms: number) => (hardware.ms += ms),
		},
	};
}
