/**
 * Makes the browser's build need no compiler of messages, and lists which messages each part of it
 * holds, so that the server can send a part's own and no others.
 */
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { join, relative } from 'node:path';
import { normalizePath, type Plugin, type Rollup } from 'vite';
import { messageId } from '../../packages/contracts/src/i18n';
import { findMessages } from '../../scripts/languages/findMessages.mjs';

const ROOT = import.meta.dirname;
const WORDS = normalizePath(join(ROOT, '../../packages/features/src/browser/words.ts'));
const COMPILER = '@lingui/message-utils/compileMessage';
const NO_COMPILER = '\0no-compiler';
/** Whatever else imports the compiler, such as the console's check of a rewording, gets it. */
const NEEDS_NO_COMPILER = /(\/contracts\/src\/i18n\.ts|\/@lingui\/core\/.*)$/;
const ON_DEMAND = /\bimport\(["']([^"']+)["']\)/g;

const isOurs = (id: string): boolean => !id.includes('node_modules') && /\.tsx?$/.test(id);

/** As the manifest names it. */
const partOf = (id: string): string => normalizePath(relative(ROOT, id));

/** The longest stretch of a text that no step of the build would write differently. */
const markOf = (text: string): string =>
  text.split(/[^\w ]/).reduce((one, other) => (other.length > one.length ? other : one));

export function messages(): Plugin[] {
  const inModule = new Map<string, { id: string; mark: string }[]>();
  const onDemand = new Set<string>();

  const compile: Plugin = {
    name: 'compile-messages',
    apply: 'build',
    enforce: 'pre',
    resolveId: (source, importer = '') =>
      source === COMPILER && NEEDS_NO_COMPILER.test(importer) ? NO_COMPILER : null,
    load: (id) => (id === NO_COMPILER ? 'export const compileMessage = (text) => [text];' : null),
    transform(code, id) {
      if (!isOurs(id)) return null;
      const found = findMessages(id, code);
      inModule.set(
        id,
        found.map(({ text, context }) => ({ id: messageId(text, context), mark: markOf(text) })),
      );
      for (const { text, start, end } of found.sort((one, other) => other.start - one.start)) {
        const tokens = compileMessageOrThrow(text);
        if (tokens.length !== 1 || tokens[0] !== text)
          code = code.slice(0, start) + JSON.stringify({ text, tokens }) + code.slice(end);
      }
      return code;
    },
  };

  const share: Plugin = {
    name: 'share-messages',
    apply: 'build',
    enforce: 'post',
    async transform(code, id) {
      if (!isOurs(id)) return null;
      const parts = new Map<string, string>();
      for (const [, source] of code.matchAll(ON_DEMAND)) {
        const target = (await this.resolve(source, id))?.id;
        if (!target || !isOurs(target)) continue;
        onDemand.add(target);
        parts.set(source, JSON.stringify(partOf(target)));
      }
      if (parts.size === 0) return null;
      const waiting = code.replace(ON_DEMAND, (call, source: string) =>
        parts.has(source) ? `__withWords(${parts.get(source)}, ${call})` : call,
      );
      return `import { withWords as __withWords } from '${WORDS}';${waiting}`;
    },
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const idsFrom = (starts: Rollup.OutputChunk[]): Set<string> => {
        const reached = new Set(starts);
        for (const { imports } of reached)
          for (const chunk of chunks) if (imports.includes(chunk.fileName)) reached.add(chunk);
        const modules = [...reached].flatMap((chunk) => Object.entries(chunk.modules));
        return new Set(
          modules.flatMap(([name, { code }]) =>
            // Much of a module may have been shaken out.
            (inModule.get(name) ?? []).flatMap(({ id, mark }) => (code?.includes(mark) ? id : [])),
          ),
        );
      };
      const first = idsFrom(chunks.filter(({ isEntry }) => isEntry));
      const shares: Record<string, string[]> = { 'index.html': [...first] };
      for (const id of [...onDemand].sort()) {
        const holders = chunks.filter(
          (chunk) => chunk.facadeModuleId === id || id in chunk.modules,
        );
        shares[partOf(id)] = [...idsFrom(holders)].filter((message) => !first.has(message));
      }
      this.emitFile({
        type: 'asset',
        fileName: '.vite/messages.json',
        source: JSON.stringify(shares),
      });
    },
  };

  return [compile, share];
}
