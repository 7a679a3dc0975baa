/** @jest-environment jsdom */
import { afterEach, expect, test } from '@jest/globals';
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { Formik } from 'formik';
import { site } from '../../fixtures/site';
import { MarkdownField } from '../../studio/ItemEditor/MarkdownField';
import { HouselightsProvider } from '../../theme';
import { Prose } from './Prose';

afterEach(cleanup);

const links = () =>
  screen.queryAllByRole('link').map((link) => [link.firstChild.textContent, link.href]);

// A browser tells of a picture that the content policy blocked with the same event.
test.each([
  ['![The stage](https://other.test/a.jpg)', 'The stage', 'https://other.test/a.jpg'],
  ['![](www.other.test/a.jpg)', 'Picture', 'https://www.other.test/a.jpg'],
  ['[![Shop](https://other.test/a.jpg)](https://shop.test/)', 'Shop', 'https://shop.test/'],
])('when it does not load, %s is one link', (markdown, words, address) => {
  const { container } = render(<Prose markdown={markdown} />);
  fireEvent.error(container.querySelector('img'));
  expect([container.querySelector('img'), links()]).toEqual([null, [[words, address]]]);
});

test.each([
  ['![a](https://one.test/a.jpg) ![b](two.test/b.jpg) ![c](//one.test/c)', 'one.test, two.test'],
  ['> - [![a](https://deep.test/a.jpg)](/shop)', 'deep.test'],
  ['![a][stage]\n\n[stage]: https://named.test/a.jpg', 'named.test'],
  [`![a](/media/a.jpg) ![b](${site.url}/b.jpg) [c](https://other.test)`, undefined],
  ['`![a](https://other.test/a.jpg)`', undefined],
])('the author of %j is warned of %s', (body, hosts) => {
  render(
    <HouselightsProvider site={site}>
      <Formik initialValues={{ body }} onSubmit={() => undefined}>
        <MarkdownField label="Article" />
      </Formik>
    </HouselightsProvider>,
  );
  const warning = screen.queryByText(/Readers get a link/)?.textContent;
  expect(warning?.match(/from (.*)\. To show/)[1]).toBe(hosts);
});
