import ILI9341 from "ili9341";
import Digital from "pins/digital";

const RESET_PIN = 33;

/** Later M5Stacks have an IPS panel, which needs inversion. It gives itself away by pulling RST up. */
export default class M5StackScreen extends ILI9341 {
	readonly inverted: boolean;

	constructor(options: object) {
		const isIps = new Digital(RESET_PIN, Digital.InputPullDown).read() === 1;
		super(options);
		this.inverted = isIps;
	}
}
