import { t } from '@houselights/contracts/i18n';
import { RectangleGoggles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Heading, Stack, Text } from '../../primitives';
import { useSite } from '../../theme';
import { Promo } from '../UpdatesBlock/Promo';

/** Points to the VR headset. The default layout shows it, unless the operator has set no headset link. */
export function HeadsetBlock(): ReactNode {
  const { links } = useSite();
  if (!links.headset) return null;
  return (
    <Promo>
      <RectangleGoggles />
      <Heading level={2}>{t('Stand in the front row')}</Heading>
      <Text tone="muted">{t('In a headset, 360° shows and venues are all around you.')}</Text>
      <Stack direction="row" gap={2} wrap>
        <Button variant="secondary" href={links.headset}>
          {t('Get the VR headset')}
        </Button>
        <Button variant="ghost" href="/download">
          {t('Get the apps')}
        </Button>
      </Stack>
    </Promo>
  );
}
