import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const inNode = [
  "engine/web/bundle*.js",
  "engine/web/testing/**",
  "**/*.test.js",
  "scripts/**",
  "tests/**",
];

export default [
  { ignores: ["engine/web/vendor", "tests/released", "tests/vendor"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-eval": "error", "no-var": "error", "prefer-const": "error" } },
  { files: inNode, languageOptions: { globals: globals.node } },
  // The floor is the browserslist of package.json; tsconfig.json holds built-in methods to ES2022.
  {
    files: ["engine/web/**/*.{js,jsx}"],
    ignores: inNode,
    plugins: { compat },
    languageOptions: {
      ecmaVersion: 2022,
      globals: { ...globals.browser, ...globals.serviceworker },
      parserOptions: { ecmaFeatures: { jsx: true } },
    },
    settings: { lintAllEsApis: true },
    rules: { "compat/compat": "error" },
  },
  // ESLint does not see a name used as a tag; tsc's noUnusedLocals does.
  { files: ["**/*.jsx"], rules: { "no-unused-vars": "off" } },
];
