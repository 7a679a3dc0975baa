export {
  connect,
  retryDelayMs,
  socketServices,
  type Connection,
  type SocketEvent,
} from './sockets';
