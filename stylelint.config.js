import unsupported from "stylelint-no-unsupported-browser-features";

// A browser without one of these drops its rule, so each may only refine a layout that works without it.
const refinements = [
  "css-container-queries",
  "css-content-visibility",
  "css-has",
  "css-overscroll-behavior",
  "css-paged-media",
  "css-resize",
  "css-scrollbar",
  "css-touch-action",
  "css-widows-orphans",
  "css3-cursors",
  "css3-cursors-grab",
  "text-size-adjust",
  "viewport-unit-variants",
];

export default {
  plugins: [unsupported],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      { ignore: refinements, ignorePartialSupport: true },
    ],
  },
};
