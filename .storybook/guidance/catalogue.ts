import type { Guide } from './guidance';

export const catalogueGuide: Guide = {
  'Catalogue/Gallery': {
    use: 'For a set of photographs, each of which opens full screen.',
    avoid: 'Not for items that have pages of their own. Use TileGrid.',
    do: 'Give every picture a caption, and put the best first, where it is larger.',
    dont: 'Don’t put words only in a picture.',
    keyboard:
      'Enter or Space opens a picture. The left and right arrows move between them, and Escape closes.',
    reader:
      'Each picture is a button named by its caption or its number. In the dialog, the caption is read as it changes.',
  },
  'Catalogue/Hero': {
    use: 'Once, at the top of a page, for what matters most tonight.',
    avoid: 'Not for a list: it offers five items at most. Use Shelf.',
    do: 'Put the most important item first, and give it a wide backdrop.',
    dont: 'Don’t turn it on a timer. It changes only when someone asks.',
    keyboard:
      'Tab reaches the main action, Details, then each thumbnail. Enter or Space shows that item.',
    reader:
      'The thumbnails are toggles in a group named “Headliners”. The chosen item’s words are read out.',
  },
  'Catalogue/Prose': {
    use: 'For long Markdown that someone else wrote: an article, a biography, the terms.',
    avoid: 'For the interface’s own words, use Text and Heading.',
    do: 'Give each picture alternative text. One that cannot load becomes a link with those words.',
    dont: 'Don’t write HTML in it, which is shown as text.',
    keyboard: 'Tab reaches its links.',
    reader:
      'Real headings, lists and quotations. A first-level heading becomes a second, since the page has its own.',
  },
  'Catalogue/Shelf': {
    use: 'For a taste of a longer list, in one row across the page.',
    avoid: 'For the whole list, use TileGrid.',
    do: 'Pass `href`, so that “See all” leads to the rest.',
    dont: 'Don’t put it in a padded column. It brings the page’s gutter, and scrolls to the window’s edge.',
    keyboard: 'Tab, or the left and right arrows, move between tiles and bring each into view.',
    reader:
      'A second-level heading over a list. “See all” and the scroll buttons are named with the shelf’s title.',
  },
  'Catalogue/Tile': {
    use: 'Wherever an item of the catalogue is listed. Its kind picks the shape and the facts.',
    avoid:
      'For the one item that leads a page, use Hero. For anything outside the catalogue, use Card.',
    do: 'Pass `viewer`, so that what is owned shows no price, and hold its place with TileSkeleton while it loads.',
    dont: 'Don’t wrap it in a link or a button. The whole tile is one link already.',
    keyboard: 'One stop for the link, and one for the heart when it has one.',
    reader:
      'A link named by the title, followed by the date, the artist and the badges as text. The heart is a toggle named with the title.',
  },
  'Catalogue/TileGrid': {
    use: 'For a whole list of items, which grows as the viewer scrolls.',
    avoid: 'For a taste of one, use Shelf.',
    do: 'Pass an EmptyState with a next step as `empty`, and the expected `shape` for the skeletons.',
    dont: 'Don’t put anything that matters below it. It keeps growing.',
    keyboard:
      'Tab goes through the tiles in order. “Show more” loads the next page without scrolling.',
    reader:
      'A list whose entries give their place in the total. Loading, and how many are shown, are announced.',
  },
};
