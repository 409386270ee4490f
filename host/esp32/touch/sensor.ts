import type { Point } from "../panel/orientation";

/** A touch panel's controller. */
export interface Sensor {
	/** If it is touched, sets `point` to the place on the glass, as at rotation 0, and gives true. */
	read(point: Point): boolean;
}
