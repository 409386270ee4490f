import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";

/** Imports point one way. Each part of `src` names the parts that it may not reach. */
const outOfReach = {
	game: ["view", "cabinet", "setup"],
	video: ["audio", "input", "cabinet", "setup"],
	audio: ["video", "input", "cabinet", "setup"],
	input: ["video", "audio", "cabinet", "setup"],
	cabinet: ["setup"],
	setup: [],
};

const layers = Object.entries(outOfReach).map(([part, others]) => ({
	files: [`src/${part}/**`],
	rules: {
		"no-restricted-imports": [
			"error",
			{
				patterns: [
					{
						regex: `(^|/)(${["host", "tools", ...others].join("|")})/`,
						message: "Imports point one way: host → setup → cabinet → video, audio, input → game.",
					},
					...(part === "setup"
						? []
						: [{ regex: "^[^.]", message: "The host hands over the SDK's objects." }]),
				],
			},
		],
	},
}));

export default ts.config(
	{ ignores: ["dist", "**/node_modules"] },
	js.configs.recommended,
	ts.configs.strict,
	{ files: ["**/*.js"], languageOptions: { globals: globals.node } },
	{
		files: ["**/*.ts"],
		ignores: ["tests/**"],
		rules: {
			"@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
			"@typescript-eslint/no-inferrable-types": "off",
		},
	},
	{ files: ["tests/**"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
	...layers,
	{
		files: ["src/game/**"],
		ignores: ["src/game/units.ts"],
		rules: {
			"no-restricted-globals": ["error", "Date", "performance"],
			"no-restricted-properties": [
				"error",
				{ object: "Math", property: "random", message: "A game is a function of its seed." },
				...["abs", "floor", "round", "sqrt"].map((property) => ({
					object: "Math",
					property,
					message: "On XS this can give a float.",
				})),
			],
			"no-restricted-syntax": [
				"error",
				{
					selector: "BinaryExpression[operator='/'], AssignmentExpression[operator='/=']",
					message: "On XS `/` always gives a float. Convert ahead of time, in units.ts.",
				},
			],
		},
	},
);
