// Stands in for `tsc -p FILE` in the builds that our commands start. mcconfig runs the compiler
// once for each of a hundred files, only to remove the types, and esbuild starts far sooner.
import { build } from "esbuild";
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";

const { files, compilerOptions } = JSON.parse(readFileSync(process.argv[3], "utf8"));
const source = relative(compilerOptions.rootDir, files[0]);

// No source map: release builds have no use for one, and xsc crashes on that of a types-only file.
await build({
	entryPoints: files,
	outfile: join(compilerOptions.outDir, source.replace(/\.ts$/, ".js")),
	tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
	charset: "utf8",
	// A file of types alone would come out empty, which xsc does not take for a module.
	footer: { js: "export {};" },
}).catch(() => process.exit(1)); // esbuild has printed the reason.
