export { Panorama, type PanoramaProps } from './Panorama/Panorama';
export { Player, preloadPlayer, type PlayerProps } from './Player/Player';
