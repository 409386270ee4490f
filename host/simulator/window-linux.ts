// The SDK runs each module named setup/… before main.

class WindowListener extends Native("windowClose") {
	constructor() {
		super();
		native("windowOpen").call(this);
	}
}

export default function (done: () => void): void {
	// It listens until it is collected, which must not be before the app quits.
	Object.assign(screen, { windowListener: new WindowListener() });
	done();
}
