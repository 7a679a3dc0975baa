import { DEFAULT_BRAND } from './tokens';

/** Set on the root. Set to `dark` on any element, it lowers the lights for that part alone. */
export const SCHEME_ATTRIBUTE = 'data-scheme';
export const MODE_STORAGE_KEY = 'houselights-mode';

const { dark, light } = DEFAULT_BRAND;

/**
 * The body of an inline script for the document's head. It applies the stored mode, or else the
 * system's, before the first paint. It is a constant so that a content security policy can hold its hash.
 */
export const THEME_SCRIPT =
  `(function(){var m,r=document.documentElement;` +
  `try{m=localStorage.getItem('${MODE_STORAGE_KEY}')}catch(e){}` +
  `if(m!=='dark'&&m!=='light')m=matchMedia('(prefers-color-scheme: dark)').matches?'dark':'light';` +
  `r.setAttribute('${SCHEME_ATTRIBUTE}',m);` +
  `r.style.backgroundColor=m==='dark'?'${dark.background}':'${light.background}'})()`;
