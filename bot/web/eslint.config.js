import js from "@eslint/js";
import globals from "globals";

const writesMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Names and records must stay text.",
}));

export default [
  { ignores: ["test-results"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...writesMarkup],
    },
  },
  { files: ["tests/**", "*.config.js"], languageOptions: { globals: globals.node } },
];
