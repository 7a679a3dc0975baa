import { createContext, use, type ReactNode } from 'react';

/** A Layout's `language`, for the frames that stand inside it. */
export const LanguageSlotContext = createContext<ReactNode>(null);

/** Where the page's language picker goes, if its Layout was given one. */
export const LanguageSlot = (): ReactNode => use(LanguageSlotContext);
