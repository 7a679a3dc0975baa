import { renderToStaticMarkup } from 'react-dom/server';
import { rich } from './rich';

test('a sentence holds elements and counts, and what a user typed stays text', () => {
  const sentence = rich(
    '<b>{name}</b> has {count, plural, one {# seat} other {# seats}} at {when}.',
    {
      b: <strong />,
      name: '<b>Jo</b>',
      count: 2,
      when: <time>noon</time>,
    },
  );
  expect(renderToStaticMarkup(sentence)).toBe(
    '<strong>&lt;b&gt;Jo&lt;/b&gt;</strong> has 2 seats at <time>noon</time>.',
  );
});
