// Stands in for `tsc -p FILE` in the builds that our commands start. mcconfig runs the compiler
// once for each of a hundred files, only to remove the types, and esbuild starts far sooner.
import { build } from "esbuild";
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";

const { files, compilerOptions } = JSON.parse(readFileSync(process.argv[3], "utf8"));
const source = relative(compilerOptions.rootDir, files[0]);

await build({
	entryPoints: files,
	outfile: join(compilerOptions.outDir, source.replace(/\.ts$/, ".js")),
	tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
	charset: "utf8",
	sourcemap: true,
}).catch(() => process.exit(1)); // esbuild has printed the reason.
