import { createVoice, speakWith } from '@houselights/contracts/i18n';
import { afterEach, expect, test } from '@jest/globals';
import { styled, useTheme } from '@mui/material/styles';
import { renderWithStyles } from '../server';
import { HouselightsProvider } from '../theme';
import { createRtlCache } from '.';

const Indented = styled('p')({ marginLeft: 7 });
const Direction = () => <Indented>{useTheme().direction}</Indented>;

function draw(language: string) {
  const spoken = createVoice(language);
  speakWith(() => spoken);
  return renderWithStyles(
    <HouselightsProvider>
      <Direction />
    </HouselightsProvider>,
    spoken.direction === 'rtl' ? createRtlCache() : undefined,
  );
}

afterEach(() => speakWith(() => undefined));

test('Arabic is mirrored, in its own font, with no spacing between its letters', () => {
  const { html, styleTags } = draw('ar');
  expect(html).toContain('>rtl</p>');
  expect(styleTags).toContain('margin-right:7px');
  expect(styleTags).toContain('"Inter Variable","Noto Sans Arabic Variable",system-ui');
  expect(styleTags).toMatch(/:lang\(ar\)[^{]*\{letter-spacing:0/);
});

test('Japanese breaks its lines strictly, and German hyphenates', () => {
  expect(draw('ja').styleTags).toContain('line-break:strict');
  expect(draw('ja').styleTags).toContain('"Noto Sans JP Variable",system-ui');
  expect(draw('de').styleTags).toContain('hyphens:auto');
});

test('English gets none of it, even right after Arabic', () => {
  draw('ar');
  const { html, styleTags } = draw('en');
  expect(html).toContain('>ltr</p>');
  expect(styleTags).toContain('margin-left:7px');
  expect(styleTags).not.toMatch(/Noto|:lang|hyphens/);
});
