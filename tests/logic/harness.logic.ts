import { equal, near, ok, test, throws } from "./harness";

test("each check of the harness can fail", () => {
	throws(() => ok(0, "zero"), /zero/);
	throws(() => near(NaN, 1, 1), /got NaN/);
	throws(() => throws(() => undefined, /./), /got none/);
	throws(() => equal([1, 2], [1, 3]), /expected \[1,3\], got \[1,2\]/);
	throws(() => equal(NaN, null), /NaN/);
	throws(() => equal(new Set([1]), new Set([2])), /got \[1\]/);
	throws(() => equal(() => 1, undefined), /expected undefined/);
});
