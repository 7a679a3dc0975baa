// A browser fetches only the faces that a page uses, and of those only the scripts that it shows.
import '@fontsource-variable/bricolage-grotesque/opsz.css';
import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/nunito-sans/wght.css';
import '@fontsource-variable/playfair-display/wght.css';
import '@fontsource-variable/source-serif-4/wght.css';
