// Fails on purpose: failing-run.ts shows that a failure on any engine fails the run.
import { equal, test } from "../logic/harness";

test("two and two make five", () => equal(2 + 2, 5, "the sum"));
test("two and two make four", () => equal(2 + 2, 4, "the sum"));
