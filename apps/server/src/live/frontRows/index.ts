export {
  controlOf,
  describeServer,
  webRtcPeer,
  type Control,
  type Path,
  type Peer,
} from './control';
export type { AdmitSrt } from './hook';
export { startKeeper, type Keeper } from './keeper';
export { freeUdpPort, reachOf } from './ports';
export { createSeatCounter, frontRowsModule, OFFER_BODY, SDP } from './routes';
export { closeRow, createRowFinder, findServer, openRow } from './rows';
export { countSeats, isOffer, unreadableOffer } from './seats';
export { DEFAULT_PORTS, findMediaMtx, readFrontRowSettings } from './settings';
export type { MediaServer } from './tables';
