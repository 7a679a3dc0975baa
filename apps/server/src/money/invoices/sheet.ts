interface Party {
  label: string;
  name: string;
  /** Several lines. */
  details: string;
}

/** Every word of an invoice or a credit note, fixed when it is issued. */
export interface Sheet {
  language: string;
  direction: 'ltr' | 'rtl';
  title: string;
  numberLabel: string;
  correctedLabel: string;
  facts: [label: string, text: string][];
  seller: Party;
  buyer: Party;
  columns: string[];
  rows: string[][];
  sums: [label: string, amount: string][];
  total: [label: string, amount: string];
  notes: string[];
  footer: string;
}
