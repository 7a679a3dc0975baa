import type { Guide } from './guidance';

export const studioGuide: Guide = {
  'Studio/Earnings': {
    use: 'For an artist or a host to see what they have earned, and how their work is doing.',
    avoid: 'For the whole site, use Overview. For single payments, use the Transactions screen.',
    do: 'Fetch the figures again in `onSpan`.',
    dont: 'Don’t add pending income to what is available. It can still be refunded.',
    keyboard: 'The periods are buttons. “Show the figures as a table” opens with Enter or Space.',
    reader:
      'Each total is a named group. Each chart is an image named by its total and its best day, and the table has every day.',
  },
  'Studio/FiguresScreen': {
    use: 'For those whose work it is to see who watched and bought one show or video.',
    avoid: 'For an artist’s own share of all their work, use Earnings.',
    do: 'Let `attendees` decide whether the list is offered. It is null for a reader who may not have it.',
    dont: 'Don’t add tokens to card money. Each row gives both.',
    keyboard:
      '“Show the figures as a table” opens with Enter or Space, and each table scrolls by the arrow keys.',
    reader:
      'Each total is a named group. Each chart is an image named by its least and its most, and its table has every step.',
  },
  'Studio/StreamHealth': {
    use: 'On the stage, for a host to see how the stream has fared over time.',
    avoid: 'For what is wrong at this moment, Broadcaster has its own warnings.',
    do: 'Load it lazily, so that viewers do not fetch its charts.',
    dont: 'Don’t fill a gap with zeros. The line breaks where nothing arrived.',
    keyboard:
      'The two periods are buttons. “Show the figures as a table” opens with Enter or Space.',
    reader: 'A region named “Stream health”. Its figures change without being announced.',
  },
  'Studio/LineUp': {
    use: 'To see and set who is paid for a show, a video, a channel or an offer.',
    avoid: 'For the line-ups that one artist is on, use Billings.',
    do: 'Pass it as ItemEditor’s `lineUp`, or set `page` where it stands alone.',
    dont: 'Don’t hide its warnings. They name the artists who would earn nothing.',
    keyboard: '“Change the line-up” opens a dialog, in which each star has a field and a button.',
    reader: 'Those who are paid are a named list. Each field of parts is labelled by its star.',
  },
  'Studio/Billings': {
    use: 'For an artist to see the line-ups that they are on, and to reach a show’s stage.',
    avoid: 'For what has been earned, use Earnings.',
    do: 'Pass the artist’s own terms, which may differ from the site’s usual ones.',
    dont: 'Don’t show the other artists’ percentages.',
    keyboard: 'Each row has one link.',
    reader: 'Each title heads its row, so it is read with that link.',
  },
  'Studio/InvitationScreen': {
    use: 'For someone who has followed the mail that invites them to be an artist.',
    avoid: 'For those who ask unprompted, use JoinStarsScreen.',
    do: 'Show it only to someone who is logged in, and pass their address.',
    dont: 'Don’t accept on opening. Mail scanners open links too.',
    keyboard: 'Space ticks the box, and Enter accepts.',
    reader: 'The star’s name is in the main heading, and the terms come before the form.',
  },
  'Studio/ItemEditor': {
    use: 'To edit, publish or remove any kind of item, in the studio and in the console.',
    avoid: 'Not for a show’s time and tickets, which it links to.',
    do: 'Pass a submission for each part, since pictures and captions are saved as they are chosen and the details only by Save.',
    dont: 'Don’t add a Publish of your own. Its button waits until changes are saved, so that nothing goes out at the wrong price.',
    keyboard: 'Publish comes before the sections. Deleting and taking down ask first.',
    reader: 'The item’s title is the main heading, and each section is a named region.',
  },
  'Studio/ItemList': {
    use: 'To list the items that someone may edit, one kind at a time, and to begin a new one.',
    avoid: 'For what a viewer browses, use TileGrid.',
    do: 'Pass an Uploader as `uploader`, since a video begins as a file.',
    dont: 'Don’t keep `kind` in state. The tabs are links, so take it from the address.',
    keyboard:
      'Each tab is a link. “New” opens a dialog with the focus in its field, or for a show leads to its form.',
    reader:
      'A navigation named “Kinds”, then a table whose rows are headed by the item and its standing.',
  },
  'Studio/Uploader': {
    use: 'To take video files, by dropping or choosing, and show how far each has got.',
    avoid: 'For one small file, use FileButton.',
    do: 'Keep a failed upload in the list with its cause, so that it can be resumed.',
    dont: 'Don’t count on it to check a file. It passes on whatever is dropped.',
    keyboard: '“Choose files” does what dropping does. Tick “Filmed in 360°” first.',
    reader:
      'A group named “Upload videos”. Each upload has a progress bar named by its file, and a failure is an alert.',
  },
  'Studio/Offers': {
    use: 'For an item’s owner to add and edit its tiers, rentals and passes, and see what each has sold.',
    avoid: 'Not for the item’s own price or a show’s ticket limit, which its editor has.',
    do: 'Pass the default offer first, since it names the item.',
    dont: 'Don’t ask again in `onDelete`. The owner has confirmed by then.',
    keyboard: '“New tier”, “New pass” and Edit open a dialog. Delete asks first.',
    reader: 'A table whose rows are headed by the offer. Each copy button names its offer.',
  },
};
