import { act, renderHook } from '@testing-library/react';
import { createElement, type ReactNode } from 'react';
import { Provider } from 'react-redux';
import type { Tab } from './startTab';

export interface Mounted<Binding> {
  /** What the hook gives its screen at present. */
  now(): Binding;
  /** Does something, then lets `ms` pass and everything that follows happen. */
  run(step?: (binding: Binding) => unknown, ms?: number): Promise<void>;
  rerender(): void;
  unmount(): void;
}

/** A hook over a tab's store, as its page would hold it. The test needs jsdom. */
export async function mountHook<Binding>(tab: Tab, hook: () => Binding): Promise<Mounted<Binding>> {
  const wrapper = ({ children }: { children: ReactNode }): ReactNode =>
    createElement(Provider, { store: tab.store, children });
  const { result, rerender, unmount } = renderHook(hook, { wrapper });
  const run: Mounted<Binding>['run'] = async (step, ms = 0) => {
    await act(async () => (step?.(result.current), tab.advance(ms)));
    // The effects of that render may have started more.
    await act(() => tab.advance(0));
  };
  await run();
  return { now: () => result.current, run, rerender, unmount };
}
