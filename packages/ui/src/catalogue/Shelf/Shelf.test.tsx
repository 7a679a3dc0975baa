/** @jest-environment jsdom */
import type { Star } from '@houselights/contracts/catalogue';
import { createVoice, speakWith } from '@houselights/contracts/i18n';
import { afterEach, expect, jest, test } from '@jest/globals';
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { site } from '../../fixtures/site';
import { HouselightsProvider } from '../../theme';
import { Shelf } from './Shelf';

const stars = ['ada', 'bo', 'cy'].map((name): Star => ({
  kind: 'star',
  _id: name,
  urlId: name,
  title: name,
  description: '',
  category: null,
  artwork: null,
  backdrop: null,
  star: null,
  publishedAt: '2026-01-01T00:00:00.000Z',
  followers: 0,
}));

globalThis.ResizeObserver = class {
  observe(): void {}
  unobserve(): void {}
  disconnect(): void {}
};
Element.prototype.scrollIntoView = () => undefined;

afterEach(() => {
  cleanup();
  speakWith(() => undefined);
});

test.each([
  ['en', 1, 'ArrowRight', 'ArrowLeft'],
  ['ar', -1, 'ArrowLeft', 'ArrowRight'],
])('in %s a shelf goes on the way that one reads', (language, sign, next, previous) => {
  const voice = createVoice(language);
  speakWith(() => voice);
  render(
    <HouselightsProvider site={site}>
      <Shelf title="New" items={stars} />
    </HouselightsProvider>,
  );
  const track = screen.getByRole('list');
  const [back, on] = screen.getAllByLabelText(/^Scroll/);
  Object.defineProperties(track, { clientWidth: { value: 400 }, scrollWidth: { value: 1000 } });
  const stoppedAt = (px: number) => {
    fireEvent.scroll(track, { target: { scrollLeft: sign * px } });
    return [back, on].map((button) => button.getAttribute('aria-disabled') === 'true');
  };
  expect([0, 300, 600].map(stoppedAt)).toEqual([
    [true, false],
    [false, false],
    [false, true],
  ]);

  stoppedAt(300);
  track.scrollBy = jest.fn();
  fireEvent.click(on);
  expect(track.scrollBy).toHaveBeenCalledWith({ left: sign * 300 });

  const links = screen.getAllByRole('link');
  fireEvent.keyDown(links[1], { key: next });
  expect(document.activeElement).toBe(links[2]);
  fireEvent.keyDown(links[1], { key: previous });
  expect(document.activeElement).toBe(links[0]);
});
