export { useOpenModal, useShownModal, type ShownModal } from './hooks';
export { modalsFeature, openModal, refuseAccess } from './sagas';
export { modalEnded, modalRequested, type QueuedModal } from './slice';
