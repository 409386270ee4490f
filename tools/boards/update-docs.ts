// After changing a board: npx tsx tools/boards/update-docs.ts
import { writeFileSync } from "node:fs";
import { boardDocs } from "./docs";

for (const [path, text] of boardDocs()) writeFileSync(path, text);
