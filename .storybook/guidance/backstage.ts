import type { Guide } from './guidance';

export const backstageGuide: Guide = {
  'Backstage/Records table': {
    use: 'For a list in the console or the studio that is read a page at a time, with its loading, empty and failed states.',
    avoid: 'For what a viewer browses, use TileGrid.',
    do: 'Give `find` words that say what can be searched, and return a Row for each record.',
    dont: 'Don’t filter or page in the browser. It asks for each page and search.',
    keyboard:
      'The search runs when typing pauses. Tab goes through each row’s actions, then the page buttons.',
    reader:
      'A table in which a record heads the row of its actions. A change of page is announced.',
  },
};
