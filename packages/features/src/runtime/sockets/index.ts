export { connect, retryDelayMs, type Connection, type SocketEvent } from './sockets';
