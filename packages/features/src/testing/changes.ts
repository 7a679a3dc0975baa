import type { Submission } from '@houselights/contracts/api';
import { expect, test } from '@jest/globals';
import { refusal, unreachable } from './fakeServer';
import { mountHook, type Mounted } from './mountHook';
import { startTab, type Tab } from './startTab';

type Binding = Record<string, unknown>;

/** A page of the studio or the console: its hook, and the call that fills it. */
export interface Page {
  hook(): Binding;
  reads: string;
  answer?: unknown;
}

/** One thing that can be done there, and what should come of it. */
export interface Change {
  act(binding: Binding): void;
  /** Such as `'POST /api/admin/codes'`. */
  call: string;
  body?: unknown;
  /** The binding's field that holds its form, `''` for the binding itself. A button has `busy` instead. */
  form?: string;
  busy?: string;
  says?: string;
  goesTo?: string;
  reloads?: boolean;
  /** How it is named when it moves money and its answer is lost. */
  money?: string;
}

const SETTLE = 'POST /api/attempts/settle';
const DONE = { data: { _id: 'new' } };

export async function openPage(page: Page): Promise<Tab & Mounted<Binding>> {
  const tab = await startTab([], { user: { role: 'admin' } });
  tab.server.on(`GET ${page.reads}`, page.answer ?? { data: [], total: 0 });
  return { ...tab, ...(await mountHook(tab, page.hook)) };
}

/** Tests a change's success under a double press, its refusal and its lost answer. */
export function testChange(name: string, page: Page, change: Change): void {
  const { act, call, form, money } = change;
  const said = change.says ? [change.says] : [];

  async function open(answer: unknown) {
    const tab = await openPage(page);
    tab.server.on(call, answer);
    const submission = () =>
      ((form ? tab.now()[form] : tab.now()) as { submission: Submission }).submission;
    return {
      ...tab,
      isBusy: () =>
        form === undefined
          ? (tab.now().working as unknown[]).includes(change.busy)
          : submission().status === 'busy',
      wasReadAgain: () => tab.server.calls(`GET ${page.reads}`).length > 1,
      expectFailure(message: string) {
        if (form === undefined) expect(tab.toasts()).toEqual([message]);
        else expect([submission(), tab.toasts()]).toEqual([{ status: 'failed', message }, []]);
        expect([tab.visited, tab.loaded]).toEqual([[], []]);
      },
    };
  }

  test(`${name}: pressed twice, it is busy, sent once, and shows its result`, async () => {
    const tab = await open(() => new Promise((answer) => setTimeout(answer, 100, DONE)));
    await tab.run(act);
    expect(tab.isBusy()).toBe(true);
    await tab.run(act, 100);
    expect(tab.server.calls(call).map(({ body }) => body)).toEqual([change.body]);
    expect([tab.isBusy(), tab.toasts()]).toEqual([false, said]);
    expect([tab.visited, tab.loaded.length > 0, tab.wasReadAgain()]).toEqual([
      change.goesTo ? [change.goesTo] : [],
      change.reloads === true,
      !change.goesTo && !change.reloads,
    ]);
  });

  test(`${name}: a refusal is told in the server’s words, and it can be tried again`, async () => {
    const tab = await open(refusal(409, 409001, 'Not now.'));
    await tab.run(act);
    tab.expectFailure('Not now.');
    expect([tab.isBusy(), tab.wasReadAgain()]).toEqual([false, form === undefined]);
    await tab.run(act);
    expect(tab.server.calls(call)).toHaveLength(2);
  });

  if (!money) {
    test(`${name}: a lost answer is told, and the page is read again`, async () => {
      const tab = await open(unreachable);
      await tab.run(act);
      tab.expectFailure('The site cannot be reached. Check your connection and try again.');
      expect([tab.isBusy(), tab.wasReadAgain()]).toEqual([false, true]);
    });
    return;
  }

  test(`${name}: a lost answer is fetched under the same key, if the money moved`, async () => {
    const answers = [unreachable, DONE];
    const tab = await open(() => answers.shift());
    tab.server.on(SETTLE, { data: { made: true } });
    await tab.run(act);
    const { key } = tab.server.calls(SETTLE)[0]?.body as { key: string };
    const keys = tab.server.calls(call).map(({ headers }) => headers['idempotency-key']);
    expect([keys, tab.toasts(), tab.wasReadAgain()]).toEqual([[key, key], said, true]);
  });

  test(`${name}: after a lost answer it says so, if no money moved`, async () => {
    const tab = await open(unreachable);
    tab.server.on(SETTLE, { data: { made: false } });
    await tab.run(act);
    tab.expectFailure(`${money} did not go through, and no money has moved. Try again.`);
    expect(tab.server.calls(call)).toHaveLength(1);
  });
}
