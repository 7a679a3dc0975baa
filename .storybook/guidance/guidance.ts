/** What a component's Docs page says about using it. Each text is Markdown. */
export interface Guidance {
  /** When to use it. */
  use: string;
  /** When not to, and what to use then. */
  avoid: string;
  do: string;
  dont: string;
  /** What the keys do. */
  keyboard: string;
  /** What a screen reader says. */
  reader: string;
}

/** Guidance by the title of the component's stories. */
export type Guide = Record<string, Guidance>;
