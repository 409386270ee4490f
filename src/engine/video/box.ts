/** A rectangle of pixels. Its right and bottom edges are just outside it. */
export class Box {
	left = 0;
	top = 0;
	right = 0;
	bottom = 0;

	set(left: number, top: number, right: number, bottom: number): this {
		this.left = left;
		this.top = top;
		this.right = right;
		this.bottom = bottom;
		return this;
	}

	overlaps(other: Box): boolean {
		return (
			this.left < other.right &&
			other.left < this.right &&
			this.top < other.bottom &&
			other.top < this.bottom
		);
	}
}
