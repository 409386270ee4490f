import { once } from "node:events";
import { createServer } from "node:http";
import type { ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { UserError } from "../../host/formats/user-error";
import type { PageFile } from "./build";

const LOOPBACK = "127.0.0.1";

/**
 * Serves the page's files from memory, so no request can reach the disk. The page is built afresh
 * each time it is loaded: an edit to a tune or a level shows on reloading. Returns its address.
 */
export async function servePage(
	port: number,
	build: () => Promise<Map<string, PageFile>>,
): Promise<string> {
	let files = await build();
	const server = createServer(async ({ method, url = "" }, response) => {
		if (method !== "GET" && method !== "HEAD") {
			return send(response.setHeader("Allow", "GET, HEAD"), 405, plain("Method not allowed"));
		}
		const name = url.split("?")[0].slice(1) || "index.html";
		try {
			if (name === "index.html") files = await build();
		} catch (error) {
			return send(response, 500, plain((error as Error).message));
		}
		const file = files.get(name);
		send(response, file ? 200 : 404, file ?? plain("Not found"));
	});
	await once(server.listen(port, LOOPBACK), "listening").catch((error: NodeJS.ErrnoException) => {
		const cause = error.code === "EADDRINUSE" ? "is in use" : `cannot be opened (${error.code})`;
		throw new UserError(`port ${port} ${cause}; choose another with --port`);
	});
	return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}

function plain(text: string): PageFile {
	return { type: "text/plain", text };
}

function send(response: ServerResponse, status: number, { type, text }: PageFile): void {
	response.writeHead(status, {
		"Content-Type": `${type}; charset=utf-8`,
		"Cache-Control": "no-store",
		"X-Content-Type-Options": "nosniff",
	});
	response.end(text);
}
