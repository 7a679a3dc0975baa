import { addons } from 'storybook/internal/manager-api';
import type { ThemeVars } from 'storybook/internal/theming';
import { create } from 'storybook/internal/theming/create';
import { THEME_CHANGED } from './toolbar/events';

// With no `brandImage`, Storybook takes the title as HTML.
const logo = {
  brandTitle:
    '<span style="display: flex; align-items: center; gap: 8px; font-size: 17px; font-weight: 700; letter-spacing: -0.02em">' +
    '<img src="./favicon.svg" alt="" width="30" height="30">Houselights</span>',
  brandUrl: './',
  brandTarget: '_self',
};

addons.setConfig({ theme: create({ base: 'dark', ...logo }) });

// The colours come from the preview, whose bundler can read the tokens and which knows the mode.
addons.register('houselights', (api) => {
  api.on(THEME_CHANGED, (theme: ThemeVars) => api.setOptions({ theme: { ...theme, ...logo } }));
});

// Storybook has no setting for the name that ends the window's title.
new MutationObserver(() => {
  if (document.title.endsWith('Storybook'))
    document.title = document.title.replace(/Storybook$/, 'Houselights');
}).observe(document.head, { childList: true, subtree: true, characterData: true });
