import type { Mode } from '../../packages/ui/src/theme/tokens';

/**
 * A page cannot switch on the browser's forced-colours mode, so this does by script what the
 * browser would: it applies the rules written for that mode, and replaces every other colour.
 */

// Each is a step away from a round value, so that a system colour can be told from an author's black or white.
const INKS = {
  dark: {
    paper: '1, 0, 1',
    ink: '254, 255, 254',
    link: '255, 254, 1',
    gray: '63, 242, 63',
    highlight: '26, 235, 255',
  },
  light: {
    paper: '254, 255, 254',
    ink: '1, 0, 1',
    link: '1, 0, 159',
    gray: '96, 1, 0',
    highlight: '55, 1, 110',
  },
};
type Inks = (typeof INKS)[Mode];

const SYSTEM_COLORS: Record<string, keyof Inks> = {
  canvas: 'paper',
  canvastext: 'ink',
  buttonface: 'paper',
  buttontext: 'ink',
  buttonborder: 'ink',
  field: 'paper',
  fieldtext: 'ink',
  linktext: 'link',
  visitedtext: 'link',
  activetext: 'link',
  graytext: 'gray',
  highlight: 'highlight',
  highlighttext: 'paper',
  selecteditem: 'highlight',
  selecteditemtext: 'paper',
  accentcolor: 'highlight',
  accentcolortext: 'paper',
};
const KEYWORD = new RegExp(`(?<![\\w-])(${Object.keys(SYSTEM_COLORS).join('|')})(?![\\w-])`, 'gi');
const LINES = ['top', 'right', 'bottom', 'left']
  .map((side) => `border-${side}-color`)
  .concat('outline-color', 'text-decoration-color');
const MARK = 'data-forced';
const CHANGES = ['pointerover', 'focusin', 'focusout', 'change', 'resize'];

/** Makes the rules for forced colours match, in our palette. Each change adds its undoing. */
function awaken(rules: CSSRuleList, inks: Inks, undo: (() => void)[], forced = false): void {
  for (const rule of rules) {
    if (forced && rule instanceof CSSStyleRule) {
      for (const name of [...rule.style]) {
        const value = rule.style.getPropertyValue(name);
        const priority = rule.style.getPropertyPriority(name);
        const inked = value.replace(
          KEYWORD,
          (word) => `rgb(${inks[SYSTEM_COLORS[word.toLowerCase()] ?? 'ink']})`,
        );
        if (inked === value) continue;
        rule.style.setProperty(name, inked, priority);
        undo.push(() => rule.style.setProperty(name, value, priority));
      }
    } else if (rule instanceof CSSMediaRule && rule.conditionText.includes('forced-colors')) {
      const { mediaText } = rule.media;
      rule.media.mediaText = mediaText
        .replace(/\(forced-colors(: active)?\)/g, '(min-width: 0px)')
        .replaceAll('(forced-colors: none)', '(max-width: 0px)');
      undo.push(() => (rule.media.mediaText = mediaText));
      awaken(rule.cssRules, inks, undo, true);
    } else if (rule instanceof CSSGroupingRule) awaken(rule.cssRules, inks, undo, forced);
  }
}

/** The colour that the browser's own styles give an element's text, if any. */
function ownInk(element: Element): keyof Inks | undefined {
  if (element.matches(':disabled')) return 'gray';
  if (element.matches('a[href]')) return 'link';
  if (element.matches('button, input, select, textarea')) return 'ink';
}

function alphaOf(color: string): string {
  return /(?:^rgba\(.*,|\/) ([\d.]+)\)$/.exec(color)?.[1] ?? '1';
}

/** What the browser would put in place of one box's colours. */
function forced(style: CSSStyleDeclaration, text: string, inks: Inks): string {
  const system = Object.values(inks).map((ink) => `rgb(${ink})`);
  const { color, backgroundColor, backgroundImage } = style;
  const replaced = [
    !system.includes(color) && `color: ${text}`,
    !system.includes(backgroundColor) &&
      `background-color: rgba(${inks.paper}, ${alphaOf(backgroundColor)})`,
    !backgroundImage.includes('url(') && 'background-image: none',
    ...LINES.map(
      (line) => !system.includes(style.getPropertyValue(line)) && `${line}: currentColor`,
    ),
    'box-shadow: none',
    'text-shadow: none',
    'accent-color: auto',
  ];
  return replaced.flatMap((line) => (line ? `${line} !important;` : [])).join('');
}

/** Starts the imitation, on the stories alone, and answers with what ends it. */
export function imitateForcedColors(mode: Mode): () => void {
  const inks = INKS[mode];
  const undo: (() => void)[] = [];
  const base = new CSSStyleSheet();
  const overrides = new CSSStyleSheet();
  base.replaceSync(`
    *, ::before, ::after { transition: none !important }
    html:has(#storybook-docs[hidden]), .docs-story { background-color: rgb(${inks.paper}) !important }
    ::highlight(backplate) { background-color: rgb(${inks.paper}) }`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, base, overrides];

  function paint(): void {
    overrides.replaceSync('');
    for (const sheet of document.styleSheets) awaken(sheet.cssRules, inks, undo);
    const looks = new Map<string, number>();
    const marks = new Map<Element, number>();
    // The browser draws a plate behind text, so that it can be read on a picture.
    const backplate = new Highlight();

    function visit(element: Element): void {
      const style = getComputedStyle(element);
      if (style.display === 'none') return;
      // A drawing keeps its colours, though one that inherits its colour follows the text.
      if (element instanceof SVGElement) return;
      if (style.getPropertyValue('forced-color-adjust') !== 'none') {
        const ink = roots.includes(element) ? 'ink' : ownInk(element);
        let look = forced(style, ink ? `rgb(${inks[ink]})` : 'inherit', inks);
        for (const pseudo of ['::before', '::after']) {
          const part = getComputedStyle(element, pseudo);
          if (part.content !== 'none' && part.getPropertyValue('forced-color-adjust') !== 'none')
            look += `&${pseudo} { ${forced(part, 'inherit', inks)} }`;
        }
        if (!looks.has(look)) looks.set(look, looks.size);
        marks.set(element, looks.get(look) ?? 0);
        for (const node of element.childNodes) {
          if (!(node instanceof Text)) continue;
          const range = new Range();
          range.selectNodeContents(node);
          backplate.add(range);
        }
      }
      for (const child of element.children) visit(child);
    }

    const onDocsPage = document.querySelector('#storybook-docs:not([hidden])');
    const roots: Element[] = onDocsPage
      ? [...document.querySelectorAll('.sb-story')]
      : [document.body];
    roots.forEach(visit);
    unmark();
    for (const [element, look] of marks) element.setAttribute(MARK, String(look));
    overrides.replaceSync(
      [...looks].map(([look, index]) => `[${MARK}="${index}"] { ${look} }`).join('\n'),
    );
    CSS.highlights.set('backplate', backplate);
  }

  function unmark(): void {
    for (const element of document.querySelectorAll(`[${MARK}]`)) element.removeAttribute(MARK);
  }

  let frame = 0;
  function schedule(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      paint();
      observer.takeRecords();
    });
  }
  const observer = new MutationObserver(schedule);
  observer.observe(document.documentElement, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  for (const change of CHANGES) addEventListener(change, schedule);
  schedule();

  return () => {
    cancelAnimationFrame(frame);
    observer.disconnect();
    for (const change of CHANGES) removeEventListener(change, schedule);
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter(
      (sheet) => sheet !== base && sheet !== overrides,
    );
    CSS.highlights.delete('backplate');
    unmark();
    for (const step of undo) step();
  };
}
