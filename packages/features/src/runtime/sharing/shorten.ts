/** At most `max` UTF-16 units, the strictest way to count, and never cut inside a character. */
export function shorten(text: string, max: number): string {
  if (text.length <= max) return text;
  // eslint-disable-next-line no-restricted-properties -- Only the server describes a page.
  const cut = new Intl.Segmenter().segment(text).containing(max - 1)?.index;
  return `${text.slice(0, cut).trimEnd()}…`;
}
