import type { Command } from "commander";
import type { BenchOptions } from "../bench/bench";

export function register(program: Command): void {
	program
		.command("bench")
		.description("count what a frame costs, and fail if that is over budget")
		.option("--quick", "one game of each mode, without the rows that need the SDK")
		.option("--json", "print the figures as JSON")
		.action(async (options: BenchOptions) => {
			await (await import("../bench/bench")).bench(options);
		});
}
