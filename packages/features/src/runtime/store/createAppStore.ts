import {
  applyMiddleware,
  combineReducers,
  legacy_createStore,
  type Reducer,
  type Store,
} from 'redux';
import createSagaMiddleware from 'redux-saga';
import { call, delay, setContext } from 'typed-redux-saga';
import type { AnyFeature, RootState } from './feature';
import type { Services } from './services';

export interface AppStore extends Store<RootState> {
  /** Adds a feature's reducer and starts its saga, once. */
  install(feature: AnyFeature): void;
}

const RESTART_DELAY_MS = 1000;

/** A bug in one flow must not leave its feature dead until the next reload. */
function* keepRunning(feature: AnyFeature, saga: () => Generator, services: Services): Generator {
  yield* setContext({ ...feature.services?.(), ...services });
  for (;;) {
    try {
      return yield* call(saga);
    } catch (error) {
      services.reportBug(error);
      yield* delay(RESTART_DELAY_MS);
    }
  }
}

/** With no services, as on the server, no saga runs and every feature shows its initial state. */
export function createAppStore(services?: Services): AppStore {
  const sagas = createSagaMiddleware();
  const reducers: Record<string, Reducer> = {};
  const store = legacy_createStore((state: RootState = {}) => state, applyMiddleware(sagas));

  function install(feature: AnyFeature): void {
    if (feature.slice.name in reducers) return;
    reducers[feature.slice.name] = feature.slice.reducer as Reducer;
    feature.needs?.forEach(install);
    store.replaceReducer(combineReducers(reducers));
    if (services && feature.saga) sagas.run(keepRunning, feature, feature.saga, services);
  }

  return { ...store, install };
}
