declare module "ili9341" {
	const ILI9341: new (options: object) => object;
	export default ILI9341;
}
