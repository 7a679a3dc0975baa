import { t } from '@houselights/contracts/i18n';
import type { Brand } from '@houselights/contracts/site';
import { styled } from '@mui/material/styles';
import { useDeferredValue, type ReactNode } from 'react';
import { Notice, Stack } from '../../primitives';
import { sizes, useSite } from '../../theme';
import { MODES } from '../../theme/tokens';
import { contrastChecks } from '../../tokens';
import { Identity, Login, Plans } from './Artwork';
import { shortfallOf } from './contrast';
import { Files, type Downloads } from './Files';
import { Colors, Radii, Typefaces } from './Look';
import { Columns, type Editing } from './parts';
import { Preview } from './Preview';

const WIDE = '@container (min-width: 40rem)';

const Layout = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: 16,
  [WIDE]: {
    gridTemplateColumns: 'minmax(0, 1fr) 21rem',
    // It stays in view beside whatever is being changed.
    '& > [data-preview]': { order: 1, position: 'sticky', top: sizes.header + 16 },
  },
});

function Contrast({ brand }: { brand: Brand }): ReactNode {
  const poor = contrastChecks(brand).filter(({ passes }) => !passes);
  if (poor.length === 0)
    return <Notice tone="success">{t('Every pair of colours meets WCAG 2.2 AA.')}</Notice>;
  return (
    <Notice tone="warning" title={t('Some of it will be hard to read')}>
      {poor.map((pair) => (
        <div key={pair.mode + pair.ink + pair.fill}>{shortfallOf(pair)}</div>
      ))}
    </Notice>
  );
}

export interface BrandEditorProps extends Editing, Downloads {
  /** A name that is kept outside the brand, and its field, which replaces the brand's own. */
  name?: { value: string; field: ReactNode };
}

/** Every part of a brand, beside a preview that follows each edit. Storybook's Theme page and the console share it. */
export function BrandEditor({ name, onDownload, ...editing }: BrandEditorProps): ReactNode {
  const site = useSite();
  // Dragging a colour stays smooth, though each preview builds a theme.
  const settled = useDeferredValue(editing.brand);
  return (
    <Stack gap={4} style={{ containerType: 'inline-size' }}>
      <Files {...editing} onDownload={onDownload} />
      <Layout>
        <Columns data-preview>
          <Preview brand={settled} name={name?.value || (settled.name ?? site.name)} />
        </Columns>
        <Stack gap={4}>
          <Columns>
            <Identity {...editing} nameField={name?.field} />
            <Radii {...editing} />
          </Columns>
          <Columns>
            {MODES.map((mode) => (
              <Colors key={mode} mode={mode} {...editing} />
            ))}
          </Columns>
          <Contrast brand={settled} />
          <Columns>
            <Typefaces {...editing} />
            <Login {...editing} />
          </Columns>
          <Plans {...editing} />
        </Stack>
      </Layout>
    </Stack>
  );
}
