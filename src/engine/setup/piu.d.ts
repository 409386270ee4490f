// What Piu offers and @moddable/typings does not describe.
import "piu/MC";

declare module "piu/MC" {
	interface ContentDictionary {
		behavior?: object;
	}
	interface PortConstructor {
		new (data: null, dictionary: ContentDictionary): Port;
	}
	interface TextureConstructor {
		new (path: null, alpha: object): Texture;
	}
}

declare global {
	/** Piu sets it when one is made. */
	var application: import("piu/MC").Application;
}
