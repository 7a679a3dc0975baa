export { useChat, useRoom } from './hooks';
