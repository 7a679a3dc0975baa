import { useStore } from 'react-redux';
import type { AppStore } from '../../runtime/store';

/** The header is on every page, so the flow loads only when it is asked for. */
export function useGoLive(): () => void {
  const store = useStore() as AppStore;
  return () =>
    void import('./sagas').then(({ goLiveFeature, goLivePressed }) => {
      store.install(goLiveFeature);
      store.dispatch(goLivePressed());
    });
}
