import { formatter } from '@lingui/format-po';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import { readdirSync } from 'node:fs';
import { findMessages } from './scripts/languages/findMessages.mjs';

const extractor = {
  match: (fileName) => /\.tsx?$/.test(fileName),
  extract(fileName, code, onMessage) {
    for (const { text, context, line } of findMessages(fileName, code)) {
      const id = generateMessageId(text, context);
      onMessage({ id, message: text, context, origin: [fileName, line] });
    }
  },
};

export default {
  sourceLocale: 'en',
  locales: readdirSync(new URL('locales', import.meta.url))
    .filter((file) => file.endsWith('.po'))
    .map((file) => file.slice(0, -'.po'.length)),
  catalogs: [
    {
      path: '<rootDir>/locales/{locale}',
      include: ['<rootDir>/{apps,packages}/*/src/**/*.{ts,tsx}'],
      exclude: ['**/*.test.*', '**/*.stories.tsx', '**/{fixtures,foundations,testing}/**'],
    },
  ],
  format: formatter({ lineNumbers: false }),
  orderBy: 'origin',
  extractors: [extractor],
};
