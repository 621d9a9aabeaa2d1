import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "game", "dist"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    // These scripts are joined into one, so `tsc` is the one that can check the names that they share.
    files: ["web/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
