// A saved copy is a line such as "xs-invaders 2 9c1f03aa", and then JSON. Every version keeps that
// first line, so that an older game can tell a newer record from a damaged one.
import { Checksum } from "../checksum";

export interface Letter {
	readonly version: number;
	readonly body: string;
	/** It agrees with its checksum. */
	readonly whole: boolean;
}

export function headerOf(name: string, version: number, body: string): string {
	return `${name} ${version} ${new Checksum().addText(`${version}\n${body}`).toString()}\n`;
}

export function unseal(name: string, copy: string): Letter {
	const version = copy.startsWith(name) ? parseInt(copy.slice(name.length), 10) : 0;
	const body = copy.slice(copy.indexOf("\n") + 1);
	return { version, body, whole: copy.startsWith(headerOf(name, version, body)) };
}
