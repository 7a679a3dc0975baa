import type { StarRef } from '@houselights/contracts/catalogue';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Link, Picture } from '../../primitives';
import { sizes } from '../../theme';

const Root = styled(Link)({
  display: 'inline-flex',
  alignItems: 'center',
  gap: 10,
  minHeight: sizes.target,
  overflowWrap: 'anywhere',
  '&[data-tone]': { fontWeight: 620 },
  '& > span': { flex: 'none', width: 36, height: 36, borderRadius: '50%' },
});

export function StarLink({ star }: { star: StarRef | null }): ReactNode {
  return (
    star && (
      <Root tone="quiet" href={`/${star.urlId}`}>
        <Picture image={star.artwork} sizes="36px" />
        <bdi>{star.title}</bdi>
      </Root>
    )
  );
}
