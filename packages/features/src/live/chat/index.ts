export { presenceIn, useChat, useRoom } from './hooks';
