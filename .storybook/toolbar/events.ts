/** Sent from the preview to Storybook's own interface, with the theme that it should wear. */
export const THEME_CHANGED = 'houselights/themeChanged';
