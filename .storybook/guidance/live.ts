import type { Guide } from './guidance';

export const liveGuide: Guide = {
  'Live/Chat': {
    use: 'Beside a live show, for its messages, tips and moderation.',
    avoid: 'For talk that stays under an article, use CommentThread.',
    do: 'Give it a height, which it fills, and keep `onModerate` stable so that lines are not drawn again.',
    dont: 'Don’t remove it while the connection is lost. Set `connected` to false, and it says so.',
    keyboard:
      'Enter sends. The messages take the focus and scroll with the arrow keys. A line’s tools open from its own button.',
    reader:
      'A region named “Chat”. The messages are a log, so new ones are read out, as are reconnecting, a ban and a refused message.',
  },
  'Live/EventActions': {
    use: 'Beside “Save changes”, as HostEventScreen’s `actions`, to go to the stage or cancel the event.',
    avoid: 'Not for a new event, or one that is over, for which it draws nothing.',
    do: 'Pass the present `ticketsSold`, since the question says how many are refunded.',
    dont: 'Don’t ask again in `onCancel`. The host has confirmed by then.',
    keyboard: 'A link and a button. The button opens a dialog, where Escape goes back.',
    reader:
      'The dialog is named “Cancel this event?” and described by the refunds and mails that follow.',
  },
  'Live/Host\u2019s stage': {
    use: 'For a host’s monitor and controls, in the player’s place in WatchScreen.',
    avoid: 'Not for a viewer, who gets Player.',
    do: 'Pass a muted Player as `player`, for when another device is broadcasting.',
    dont: 'Don’t ask again in `onEnd` or `onResetKey`. The host has confirmed by then.',
    keyboard:
      'The main controls come first. The left and right arrows switch between this browser and an encoder.',
    reader: 'Two regions, “Broadcast controls” and “Broadcast settings”. A failure is an alert.',
  },
  'Live/ShowTools': {
    use: 'Beside a show’s title, as WatchScreen’s `extra`: the wait for the host, and the host’s way in.',
    avoid: 'Not for running the broadcast, which the Broadcaster screen does.',
    do: 'Show it to every viewer, and set `manages` only for the host or an admin.',
    dont: 'Don’t rely on `manages` for safety. It only shows a button, and the server decides.',
    keyboard: 'A viewer has nothing to focus. A host has one button or link.',
    reader: '“Waiting for the host” is a status.',
  },
  'Live/Sound level meter': {
    use: 'To show a host that the microphone hears them, and when it is too loud.',
    avoid: 'For work that moves towards an end, use ProgressBar.',
    do: 'Feed it from a component of its own, since the level changes at every frame.',
    dont: 'Don’t make its colour the only warning of distortion.',
    keyboard: 'It takes no focus.',
    reader: 'A meter named “Sound level”, whose value moves in tens so that it does not chatter.',
  },
};
