export { Broadcaster, type BroadcasterProps } from './Broadcaster/Broadcaster';
export { Chat, type ChatProps } from './Chat/Chat';
export { EventActions, type EventActionsProps } from './EventActions/EventActions';
export { ShowTools, type ShowToolsProps } from './ShowTools/ShowTools';
