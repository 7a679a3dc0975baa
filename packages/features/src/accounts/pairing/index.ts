export { usePairingApproval, usePairingCode } from './pairing';
