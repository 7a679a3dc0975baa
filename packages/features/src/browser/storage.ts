import type { KeyValueStorage } from '../runtime/store';

type Area = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

const PREFIX = 'houselights.';

/** `open` is a function because merely naming blocked storage throws. */
export function createStorage(open: () => Area): KeyValueStorage {
  /** What could not be stored; null marks a removal. */
  const unsaved = new Map<string, string | null>();
  const put = (key: string, text: string | null): void => {
    try {
      if (text === null) open().removeItem(PREFIX + key);
      else open().setItem(PREFIX + key, text);
      unsaved.delete(key);
    } catch {
      unsaved.set(key, text);
    }
  };
  return {
    read(key, isValid) {
      try {
        const text = unsaved.has(key) ? unsaved.get(key) : open().getItem(PREFIX + key);
        const value: unknown = text == null ? undefined : JSON.parse(text);
        return value !== undefined && isValid(value) ? value : undefined;
      } catch {
        return undefined;
      }
    },
    write: (key, value) => put(key, JSON.stringify(value)),
    remove: (key) => put(key, null),
    isSaved: (key) => !unsaved.has(key),
  };
}
