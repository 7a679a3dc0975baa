import type { Reducer } from '@reduxjs/toolkit';
import type { Services } from './services';

/** Features join the store on demand, so its state has no fixed shape. Read it with `feature.select`. */
export type RootState = Record<string, unknown>;

export interface FeatureDefinition<State> {
  slice: { name: string; reducer: Reducer<State>; getInitialState(): State };
  /** Runs from the feature's first use until the page is left. */
  saga?: () => Generator;
  /** Features whose state or sagas this one relies on. They are installed first. */
  needs?: readonly AnyFeature[];
  /** Makes the services that only this feature uses. Tests pass their own instead. */
  services?: () => Partial<Services>;
}

export interface Feature<State> extends FeatureDefinition<State> {
  select(state: RootState): State;
}

export interface AnyFeature extends Omit<FeatureDefinition<never>, 'slice'> {
  slice: { name: string; reducer: unknown };
}

export function defineFeature<State>(definition: FeatureDefinition<State>): Feature<State> {
  const initial = definition.slice.getInitialState();
  return {
    ...definition,
    select: (state) => (state[definition.slice.name] as State | undefined) ?? initial,
  };
}
