/**
 * A list that never changes size. The first `count` items are in use, so a loop pays only for
 * those. Removing one moves the last into its place: loop backwards to remove as you go.
 */
export class Pool<T> {
	count = 0;
	readonly items: T[] = [];

	constructor(size: number, make: () => T) {
		for (let i = 0; i < size; i++) this.items.push(make());
	}

	/** A spare item, with whatever it last held, or null when all are in use. */
	take(): T | null {
		return this.count < this.items.length ? this.items[this.count++] : null;
	}

	release(item: T): void {
		const items = this.items;
		const index = items.indexOf(item);
		if (index < 0 || index >= this.count) return;
		items[index] = items[--this.count];
		items[this.count] = item;
	}
}
