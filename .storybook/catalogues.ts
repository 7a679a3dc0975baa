import PO from 'pofile';
import type { Plugin } from 'vite';
import { messageId } from '../packages/contracts/src/i18n';

/** Lets a `.po` file be imported, as its messages by id. */
export const catalogues = (): Plugin => ({
  name: 'catalogues',
  transform(text, file) {
    if (!file.endsWith('.po')) return null;
    const messages = PO.parse(text).items.flatMap(({ msgid, msgctxt, msgstr: [wording] }) =>
      wording ? [[messageId(msgid, msgctxt), wording]] : [],
    );
    return { code: `export default ${JSON.stringify(Object.fromEntries(messages))}`, map: null };
  },
});
