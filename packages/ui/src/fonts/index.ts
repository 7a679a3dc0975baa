// Each sheet splits its face by script, so a page in English fetches only the two Latin files.
import '@fontsource-variable/bricolage-grotesque/opsz.css';
import '@fontsource-variable/inter/wght.css';
