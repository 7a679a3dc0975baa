/**
 * Runs in the Storybook frame before any of its scripts. It fixes the clock and gives the runner
 * `window.stage`, which shows a story and brings it to a standstill.
 */
(() => {
  const NOW_MS = Date.parse('2026-06-15T18:00:00Z');
  globalThis.Date = new Proxy(Date, {
    construct: (target, args, to) => Reflect.construct(target, args.length ? args : [NOW_MS], to),
    get: (target, key) => (key === 'now' ? () => NOW_MS : target[key]),
  });

  // A short timer finishes what the story began, so it is awaited. A long one (a toast going away,
  // a carousel turning) would race the camera on a slow machine, so it stops once the story has played.
  const LONG_TIMER_MS = 600;
  const { setTimeout: later, setInterval: every, clearTimeout: cancel } = window;
  const short = new Set();
  const long = new Set();
  let still = false;
  window.setTimeout = (callback, delay = 0, ...args) => {
    if (still && delay >= LONG_TIMER_MS) return 0;
    const pending = delay >= LONG_TIMER_MS ? long : short;
    const id = later(() => {
      pending.delete(id);
      callback(...args);
    }, delay);
    pending.add(id);
    return id;
  };
  window.setInterval = (...args) => {
    if (still) return 0;
    const id = every(...args);
    long.add(id);
    return id;
  };
  window.clearTimeout = window.clearInterval = (id) => {
    short.delete(id);
    long.delete(id);
    cancel(id);
  };

  const frame = () => new Promise((done) => requestAnimationFrame(() => later(done)));
  const channel = () => window.__STORYBOOK_ADDONS_CHANNEL__;
  const preview = () => window.__STORYBOOK_PREVIEW__;
  // Testing Library ends its messages with the whole document.
  const describe = (error) =>
    (error?.message ?? error?.description ?? JSON.stringify(error)).split('\n\nIgnored nodes:')[0];

  /** Emits an event and answers, once the story has rendered, with whatever went wrong. */
  function render(event, payload) {
    return new Promise((resolve) => {
      const problems = [];
      const note = (what) => (error) => problems.push(`${what}: ${describe(error)}`);
      const finish = () => {
        for (const [name, listener] of listeners) channel().off(name, listener);
        resolve(problems);
      };
      const fatal = (what) => (error) => {
        note(what)(error);
        finish();
      };
      // `storyFinished` can report success after a play function threw.
      const listeners = Object.entries({
        playFunctionThrewException: note('The play function threw'),
        unhandledErrorsWhilePlaying: (errors) => errors.forEach(note('Unhandled while playing')),
        storyThrewException: fatal('The story threw'),
        storyErrored: fatal('The story failed'),
        storyMissing: fatal('The story could not be loaded'),
        storyFinished: finish,
      });
      for (const [name, listener] of listeners) channel().on(name, listener);
      channel().emit(event, payload);
    });
  }

  async function settle() {
    // Bounded, because a story may poll for ever.
    for (let turn = 0; turn < 60; turn += 1) {
      await frame();
      if (short.size === 0) break;
    }
    const images = [...document.images].map((image) => {
      image.loading = 'eager';
      return image.decode().catch(() => undefined);
    });
    await Promise.all([document.fonts.ready, ...images]);
    for (const animation of document.getAnimations()) animation.cancel();
    await frame();
  }

  /**
   * Leaves what sticks to the window's bottom, such as the phone's navigation, at the page's end.
   * Otherwise it hides whatever happens to lie at the fold, from the camera and from axe.
   */
  function unstick() {
    for (const element of document.querySelectorAll('#storybook-root *')) {
      const style = getComputedStyle(element);
      if (style.position === 'sticky' && style.bottom === '0px') element.style.bottom = 'auto';
    }
  }

  window.stage = {
    async ready(globals) {
      while (!preview()?.storeInitializationPromise) await frame();
      await preview().ready();
      // Not in the address: Storybook ignores the globals of one that names no story.
      await preview().onUpdateGlobals({ globals });
    },

    /** The width in pixels that a story asks for with the viewport toolbar, if any. */
    async wantedWidth(storyId) {
      const { parameters, storyGlobals } = await preview().loadStory({ storyId });
      const { defaultViewport, viewports, options } = parameters.viewport ?? {};
      const name = storyGlobals?.viewport?.value ?? storyGlobals?.viewport ?? defaultViewport;
      return parseInt((options ?? viewports)?.[name]?.styles.width, 10) || null;
    },

    async show(storyId) {
      still = false;
      document.activeElement?.blur();
      getSelection().removeAllRanges();
      scrollTo(0, 0);
      const problems = await render('setCurrentStory', { storyId, viewMode: 'story' });
      still = true;
      for (const id of long) window.clearTimeout(id);
      return problems;
    },

    /** Renders again in place: the story keeps its state and does not play twice. */
    setMode: (mode) => render('updateGlobals', { globals: { mode } }),

    /** Waits for a standstill and says what to photograph. */
    async frame() {
      await settle();
      if (window.dropStrayFocus?.()) await settle();
      const page = document.documentElement;
      const covered = [...document.querySelectorAll('[aria-modal="true"], .MuiModal-root')].some(
        (element) => element.checkVisibility({ visibilityProperty: true }),
      );
      if (!covered && page.scrollHeight > innerHeight) unstick();
      if (!covered && scrollY > 0) {
        scrollTo(0, 0);
        await settle();
      }
      const height = covered ? innerHeight : page.scrollHeight;
      return {
        clip: { x: 0, y: scrollY, width: innerWidth, height, scale: 1 },
        beyondViewport: height > innerHeight,
        modal: covered,
      };
    },

    async audit(colorsOnly) {
      const { violations } = await window.stageAxe.run(document.body, {
        runOnly: colorsOnly
          ? { type: 'rule', values: ['color-contrast', 'link-in-text-block'] }
          : { type: 'tag', values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] },
        resultTypes: ['violations'],
        preload: false,
      });
      return violations.map(({ id, nodes: [first, ...others] }) => {
        const more = others.length ? ` (and ${others.length} more)` : '';
        const why = first.failureSummary.replace(/\s+/g, ' ');
        return `axe ${id}: ${first.html.slice(0, 160)}${more} ${why}`;
      });
    },
  };
})();
