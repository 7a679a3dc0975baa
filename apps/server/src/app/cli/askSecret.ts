import { createInterface } from 'node:readline';
import { StartupError } from '../../platform/platform/StartupError';

async function readLine(prompt: string): Promise<string> {
  const terminal = Boolean(process.stdin.isTTY);
  // With no output, what is typed is not shown.
  const lines = createInterface({ input: process.stdin, terminal }).on('SIGINT', () =>
    process.exit(130),
  );
  if (terminal) process.stderr.write(prompt);
  const { value = '' } = (await lines[Symbol.asyncIterator]().next()) as { value?: string };
  lines.close();
  if (terminal) process.stderr.write('\n');
  return value;
}

/** Reads a line of standard input. At a terminal it is hidden, and a new secret is asked for twice. */
export async function askSecret(what: string, kind: 'new' | 'known'): Promise<string> {
  const secret = await readLine(`${what}: `);
  if (!secret) throw new StartupError(`${what} is needed. Type it when asked, or pipe it in.`);
  if (kind === 'new' && process.stdin.isTTY && (await readLine('Once more: ')) !== secret) {
    throw new StartupError('The two did not match.');
  }
  return secret;
}
