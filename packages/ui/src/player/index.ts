export { Panorama, type PanoramaProps } from './Panorama/Panorama';
export { Player, preloadPlayer, type PlayerProps } from './Player/Player';
export { savesData } from './Player/savesData';
export { usePlayerCue } from './Player/usePlayerCue';
