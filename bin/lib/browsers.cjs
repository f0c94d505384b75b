// What bin/check-browsers holds the styles and scripts to.
const browsers = ["safari 16.4", "ios_saf 16.4", "chrome 111", "firefox 115"];

// A browser that lacks one of these loses only a nicety, or has its own spelling beside it.
const harmless = [
  "properties.-webkit-tap-highlight-color",
  "properties.forced-color-adjust",
  "properties.resize",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "selectors.-moz-progress-bar",
  "selectors.-moz-range-thumb",
  "selectors.-moz-range-track",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
  "selectors.-webkit-slider-runnable-track",
  "selectors.-webkit-slider-thumb",
];

exports.stylelint = {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      { browserslist: browsers, allow: { prefix: true, partialImplementation: true, features: harmless } },
    ],
    // The plugin does not look at functions.
    "function-disallowed-list": ["light-dark"],
  },
};

exports.eslint = [
  {
    ...require("eslint-plugin-compat").configs["flat/recommended"],
    languageOptions: { ecmaVersion: 2022, sourceType: "script" },
    // Browser.canCopyLater asks for ClipboardItem before it is used.
    settings: { browsers, lintAllEsApis: true, polyfills: ["ClipboardItem"] },
  },
];
