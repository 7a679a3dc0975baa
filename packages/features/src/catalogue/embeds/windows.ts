/** What a frame and its window need of the browser. */
export interface Windows {
  /** Call it within a press, or the browser blocks it. */
  open(path: string): void;
  /** Closes this window, if the browser lets it. */
  close(): void;
  /** The website that holds this frame. Empty if it does not say. */
  embedder(): string;
}

declare module '../../runtime/store/services' {
  interface Services {
    windows?: Windows;
  }
}

export const browserWindows = (): { windows: Windows } => ({
  windows: {
    open: (path) => void window.open(path, '_blank', 'popup,width=560,height=800'),
    close: () => window.close(),
    embedder() {
      // eslint-disable-next-line no-restricted-properties -- Firefox may have only the referrer.
      const origins = location.ancestorOrigins as DOMStringList | undefined;
      const address = origins?.[0] ?? document.referrer;
      return /^https?:\/\/([^/:]+)/.exec(address)?.[1] ?? '';
    },
  },
});
