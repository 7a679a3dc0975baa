import type { Item } from '@houselights/contracts/catalogue';
import { useFeature } from '../../runtime/store';
import { queryTyped, recentCleared, resultChosen, searchFeature, type SearchState } from './sagas';

export interface Search extends SearchState {
  onQueryChange(query: string): void;
  onChoose(item: Item): void;
  onClearRecent(): void;
  onRetry(): void;
}

export function useSearch(): Search {
  const [state, send] = useFeature(searchFeature);
  return {
    ...state,
    onQueryChange: (query) => send(queryTyped(query)),
    onChoose: (item) => send(resultChosen(item)),
    onClearRecent: () => send(recentCleared()),
    onRetry: () => send(queryTyped(state.query)),
  };
}
