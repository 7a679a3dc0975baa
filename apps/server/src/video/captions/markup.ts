/** Breaks and hard spaces as SubViewer and SubStation write them. */
const BREAKS: Record<string, string> = { '[br]': '\n', '\\N': '\n', '\\n': '\n', '\\h': '\u00a0' };
/** A Windows path is matched too, so that `C:\new` is left alone. */
const BREAK = /\b[A-Z]:\\(?!N[^a-z])\S+|\[br\]|\\[Nnh]/g;
/** SubStation's `{\i1\an8}`, MicroDVD's `{y:i}`, SubRip's `{i}` and HTML's comments. */
const CODE = /\{\\[^{}]*\}|\{[cfsy]:[^{}]*\}|\{\/?[ibus]\}|<!--[^<>]*-->/gi;
const HTML_TAG = /^< ?(\/?) ?([a-z]+)(?:\s*=[^<>]*|\s+[\w:-]+\s*=[^<>]*|\s*\/?)>$/i;
const VTT_TAG = /^<\/?(([ibuc]|ruby|rt)(\.[^\s<>]*)?|(v|lang)([. \t][^<>]*)?|[\d:]+\.\d{3})>$/;
const AS_VTT = new Map(
  Object.entries({ i: 'i', em: 'i', b: 'b', strong: 'b', u: 'u', ruby: 'ruby', rt: 'rt' }),
);
const STYLE_ONLY = /^(font|span|colou?r|size|s|strike|del|su[bp]|big|small|center|box|r[bp])$/;

function fromCode(code: string): string {
  if (/^\{\/?[ibu]\}$/i.test(code)) return `<${code.slice(1, -1)}>`;
  return [...code.matchAll(/\\([ibu])([01])\b/g)]
    .map(([, name, on]) => (on === '1' ? `<${name}>` : `</${name}>`))
    .join('');
}

function fromTag(tag: string): string {
  if (VTT_TAG.test(tag)) return tag;
  const [, slash, written = ''] = HTML_TAG.exec(tag) ?? [];
  const name = written.toLowerCase();
  if (AS_VTT.has(name)) return `<${slash}${AS_VTT.get(name)}>`;
  if (/^(br|p|div)$/.test(name)) return '\n';
  // Anything else was meant to be read, like <applause>.
  return STYLE_ONLY.test(name) ? '' : tag.replace('<', '&lt;').replace('>', '&gt;');
}

/** A line of a caption as lines of WebVTT: the styles that it knows are kept, and the others dropped. */
export function toVttLines(line: string): string[] {
  return line
    .normalize('NFC')
    .replace(CODE, fromCode)
    .replace(BREAK, (mark) => BREAKS[mark] ?? mark)
    .replace(/&(?!#?\w+;)/g, '&amp;')
    .replace(/<[^<>]*>|[<>]/g, fromTag)
    .replaceAll('-->', '--&gt;')
    .split('\n')
    .map((part) => part.trim())
    .filter(Boolean);
}
