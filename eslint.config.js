// What ESLint checks in the page, its tests and its benchmarks.
import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, message: "Build nodes with h()." })),
      ],
    },
  },
  { files: ["src/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/web/**", "bench/**"], languageOptions: { globals: globals.node } },
];
