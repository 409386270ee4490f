declare module "*.level" {
	const level: import("../../src/game/level").Level;
	export default level;
}
