import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";
import { oldestBrowser } from "./oldest-browser.js";

const writesMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Names and records must stay text.",
}));

export default [
  { ignores: ["test-results"] },
  {
    files: ["**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...writesMarkup],
    },
  },
  { files: ["tests/**", "*.config.js"], languageOptions: { globals: globals.node } },
  // The page runs on Safari 15.4, which came out in March 2022. tsconfig.json holds it to the language of that year.
  {
    files: ["page/**/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    plugins: { own: { rules: { "oldest-browser": oldestBrowser } } },
    rules: { "own/oldest-browser": "error" },
  },
  {
    files: ["page/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": [
        "error",
        {
          available: 2022,
          // Safari 15.4 has these, in a plainer form or with a prefix.
          allowProperties: ["outline", "accent-color", "user-select"],
        },
      ],
    },
  },
];
