export { Panorama, type PanoramaProps } from './Panorama/Panorama';
export { Player, type PlayerProps } from './Player/Player';
