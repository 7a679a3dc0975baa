import type { Brand } from '@houselights/contracts/site';
import { useSyncExternalStore } from 'react';
import { DEFAULT_BRAND } from '../theme';
import { parseBrand } from './parseBrand';

const KEY = 'houselights-draft-brand';
const listeners = new Set<() => void>();

function stored(): Brand {
  try {
    return parseBrand(localStorage.getItem(KEY) ?? '');
  } catch {
    return DEFAULT_BRAND;
  }
}

let draft = stored();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The brand being edited on the Theme page. It outlasts a reload. */
export function useDraftBrand(): Brand {
  return useSyncExternalStore(subscribe, () => draft);
}

/** False when the browser has no room for it, so that it will not outlast a reload. */
export function setDraftBrand(brand: Brand): boolean {
  draft = brand;
  for (const listener of listeners) listener();
  try {
    localStorage.setItem(KEY, JSON.stringify(brand));
    return true;
  } catch {
    return false;
  }
}
