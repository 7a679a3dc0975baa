import { loadVideoToPlay } from '@houselights/features/playback';
import { withPlayer } from '../../shell/withPlayer';

export const load = withPlayer(loadVideoToPlay);
export { WatchView as default } from '../../views/WatchView';
