#!/usr/bin/env node
import "./install.js";

const { register } = await import("tsx/esm/api");
// The user's folder may hold a tsconfig.json of its own, which is none of our business.
register({ tsconfig: false });
await import(new URL("cli.ts", import.meta.url).href);
