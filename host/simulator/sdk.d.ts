// What the simulator offers and @moddable/typings does not describe.

/** xsc turns a function that only returns `native(name).call(this, …)` into that C function. */
declare function native(name: string): (...args: unknown[]) => unknown;
/** The base of a class whose instances the named C function destroys. */
declare function Native(destructor: string): new () => object;

type SimulatorScreen = typeof screen & {
	/** Is told of touches. */
	context?: object;
	onMessage?(message: string): void;
	postMessage(message: ArrayBuffer): void;
};
