export { HostEventScreen, type HostEventScreenProps } from './HostEventScreen/HostEventScreen';
export { JoinStarsScreen, type JoinStarsScreenProps } from './JoinStarsScreen/JoinStarsScreen';
