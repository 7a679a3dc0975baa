// A browser fetches only the faces that a page uses, and of those only the scripts that it shows.
import '@fontsource-variable/bricolage-grotesque/opsz.css';
import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/nunito-sans/wght.css';
import '@fontsource-variable/playfair-display/wght.css';
import '@fontsource-variable/source-serif-4/wght.css';
import { scriptOf } from '../theme/scripts';

const SCRIPT_FONTS = { Arab: () => import('./arabic'), Jpan: () => import('./japanese') };

/** Declares the font of a language that the faces above cannot write. For any other it does nothing. */
export async function loadFontsFor(language: string): Promise<void> {
  const script = scriptOf(language);
  if (script) await SCRIPT_FONTS[script]();
}
