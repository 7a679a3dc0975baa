/** Runs in the Storybook frame. `layoutFaults()` lists what is wrong with the layout on screen. */
(() => {
  function sidewaysScroll() {
    const page = document.documentElement;
    return [page, ...document.querySelectorAll('.MuiDialog-paper, .MuiDialogContent-root')]
      .filter((box) => box === page || getComputedStyle(box).overflowX === 'auto')
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => {
        const what = box === page ? 'page' : 'dialog';
        return `The ${what} scrolls sideways by ${box.scrollWidth - box.clientWidth} px.`;
      });
  }

  /** A number, or a word of a script that puts spaces between its words. */
  const WORD = /\d[\d.,]*\d|[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}]{2,}/gu;
  /** Anything longer is an address, a key or the like, which has to break somewhere. */
  const LONGEST_WORD = 26;

  function spansLines(node, from, to) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    const [first, ...rest] = range.getClientRects();
    return rest.some((box) => box.width > 0 && box.top > first.top + first.height / 2);
  }

  function brokenWords() {
    const broken = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node; (node = texts.nextNode());) {
      if (!spansLines(node, 0, node.length)) continue;
      if (!node.parentElement.checkVisibility({ visibilityProperty: true })) continue;
      for (const run of node.data.matchAll(/\S+/g)) {
        if (run[0].length > LONGEST_WORD) continue;
        for (const word of run[0].matchAll(WORD)) {
          const from = run.index + word.index;
          if (spansLines(node, from, from + word[0].length)) broken.push(word[0]);
        }
      }
    }
    return broken.map((word) => `"${word}" is broken across lines.`);
  }

  const ACTION = '[type="submit"], :is(footer, .MuiDialogActions-root) :is(button, a)';

  function inView(action, dialog) {
    const ancestors = [];
    for (let box = action.parentElement; dialog.contains(box); box = box.parentElement) {
      ancestors.push({ box, scrollTop: box.scrollTop });
    }
    // A play function may have scrolled to it; a reader starts at the top.
    for (const { box } of ancestors) box.scrollTop = 0;
    const { top, bottom } = action.getBoundingClientRect();
    const edges = ancestors
      .filter(({ box }) => getComputedStyle(box).overflowY !== 'visible')
      .map(({ box }) => box.getBoundingClientRect().bottom);
    for (const { box, scrollTop } of ancestors) box.scrollTop = scrollTop;
    return top >= 0 && bottom <= Math.min(innerHeight, ...edges) + 1;
  }

  function hiddenActions() {
    return [...document.querySelectorAll('.MuiDialog-root')].flatMap((dialog) =>
      [...dialog.querySelectorAll(ACTION)]
        .filter((action) => action.checkVisibility() && !inView(action, dialog))
        .map((action) => `The dialog's action "${action.textContent}" is out of view.`),
    );
  }

  window.layoutFaults = () => [...sidewaysScroll(), ...brokenWords(), ...hiddenActions()];
})();
