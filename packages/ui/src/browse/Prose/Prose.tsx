import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { compiler, type MarkdownToJSX } from 'markdown-to-jsx/react';
import { createContext, use, useMemo, useState, type ComponentProps, type ReactNode } from 'react';
import { Link } from '../../primitives';
import { fonts, sizes, type, vars } from '../../theme';
import { withScheme } from './addresses';

const { color, radius } = vars;

const Root = styled('div')({
  ...type.lead,
  maxWidth: sizes.prose,
  lineHeight: 1.7,
  overflowWrap: 'break-word',
  '& > *': { marginBlock: 0 },
  '& > * + *': { marginTop: '1.1em' },
  // A paragraph in another script than the first keeps its own direction too.
  '& :is(p, h2, h3, h4, h5, h6, pre)': { unicodeBidi: 'plaintext' },
  '& h2': type.heading,
  '& :is(h3, h4, h5, h6)': type.subheading,
  '& > * + :is(h2, h3)': { marginTop: '1.6em' },
  '& > :is(h2, h3) + *': { marginTop: '0.6em' },
  '& :is(ul, ol)': { paddingInlineStart: '1.3em' },
  '& li + li': { marginTop: '0.3em' },
  '& li::marker': { color: color.accent },
  '& blockquote': {
    ...type.heading,
    marginInline: 0,
    paddingInlineStart: 20,
    borderInlineStart: `3px solid ${color.accent}`,
    fontWeight: 500,
    lineHeight: 1.35,
  },
  '& code': {
    padding: '0.1em 0.35em',
    borderRadius: `min(4px, ${radius.small})`,
    backgroundColor: color.raised,
    fontFamily: fonts.mono,
    fontSize: '0.88em',
  },
  '& pre': {
    padding: 16,
    borderRadius: radius.medium,
    backgroundColor: color.raised,
    whiteSpace: 'pre-wrap',
    '& code': { padding: 0 },
  },
  '& img': { maxWidth: '100%', borderRadius: radius.medium },
  '& hr': { marginBlock: '2em', border: 0, borderTop: `1px solid ${color.border}` },
  '& table': { ...type.small, width: '100%', borderCollapse: 'collapse', overflowWrap: 'anywhere' },
  '& :is(th, td)': {
    paddingBlock: 10,
    paddingInline: '0 12px',
    borderBottom: `1px solid ${color.border}`,
    textAlign: 'start',
  },
});

const InLink = createContext(false);

/** The content policy blocks pictures from other sites, so one that does not load becomes a link to it. */
function Illustration({ src, alt, title }: ComponentProps<'img'>): ReactNode {
  const [broken, setBroken] = useState<string>();
  const linked = use(InLink);
  const address = withScheme(src ?? '');
  if (!address) return alt;
  const words = alt || t('Picture');
  // A picture that is itself a link keeps leading where its author meant.
  if (broken === address) return linked ? words : <Link href={address}>{words}</Link>;
  const fail = (): void => setBroken(address);
  return (
    <img
      src={address}
      alt={alt ?? ''}
      title={title}
      onError={fail}
      // On a page drawn by the server it has failed before anything listens.
      ref={(image) => void (image?.complete && image.naturalWidth === 0 && fail())}
    />
  );
}

const OPTIONS: MarkdownToJSX.Options = {
  disableParsingRawHTML: true,
  forceBlock: true,
  wrapper: ({ children }: { children: ReactNode }) => <Root dir="auto">{children}</Root>,
  forceWrapper: true,
  overrides: {
    // The page has its own first heading.
    h1: 'h2',
    img: Illustration,
    a: ({ href = '', title, children }: ComponentProps<'a'>) => (
      <Link href={withScheme(href ?? '')} title={title}>
        <InLink value>{children}</InLink>
      </Link>
    ),
  },
};

export interface ProseProps {
  /** The text. HTML in it is shown as text, and unsafe links are dropped. */
  markdown: string;
}

/** Use it for long text that someone else wrote: an article, a bio, the terms. */
export function Prose({ markdown }: ProseProps): ReactNode {
  return useMemo(() => compiler(markdown, OPTIONS), [markdown]);
}
