import { CATEGORIES, categoryName } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import {
  AudioWaveform,
  BoomBox,
  Drama,
  Footprints,
  Guitar,
  MicVocal,
  Piano,
  Zap,
  Laugh,
  Music4,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Submits } from '../../forms/Form/Form';
import { Outcome } from '../../forms/Form/Outcome';
import { Choice } from '../../forms/RadioGroup/Choice';
import { Button, Stack } from '../../primitives';
import { vars } from '../../theme';
import { AuthFrame } from '../AuthFrame/AuthFrame';

const ICONS: Record<(typeof CATEGORIES)[number], ReactNode> = {
  Electronic: <AudioWaveform />,
  'Hip-Hop': <BoomBox />,
  Jazz: <Music4 />,
  Rock: <Zap />,
  Soul: <MicVocal />,
  Folk: <Guitar />,
  Classical: <Piano />,
  Comedy: <Laugh />,
  Dance: <Footprints />,
  Theatre: <Drama />,
};

const Grid = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  gap: 8,
  // Two to a row, but a long name takes a row of its own.
  '& label': {
    flex: '1 1 40%',
    minWidth: 'fit-content',
    minHeight: 60,
    gap: 8,
    paddingInline: 12,
    fontWeight: 560,
  },
  '& svg': { width: 20, height: 20, color: vars.color.accent },
});

export interface InterestsScreenProps extends Submits<string[]> {
  /** The categories to start with. */
  chosen?: readonly string[];
  /** Goes on without choosing. */
  onSkip: () => void;
}

/** The `/user-interests` page. It submits the chosen categories. */
export function InterestsScreen({
  chosen = [],
  submission,
  onSubmit,
  onSkip,
}: InterestsScreenProps): ReactNode {
  const [picked, setPicked] = useState([...chosen]);
  const toggle = (category: string): void =>
    setPicked(
      picked.includes(category)
        ? picked.filter((other) => other !== category)
        : [...picked, category],
    );
  return (
    <AuthFrame
      title={t('What do you love?')}
      lead={t('Pick as many as you like. They shape what we recommend.')}
    >
      <Grid role="group" aria-label={t('Categories')}>
        {CATEGORIES.map((category) => (
          <Choice key={category}>
            {ICONS[category]}
            <span>{categoryName(category)}</span>
            <input
              type="checkbox"
              checked={picked.includes(category)}
              onChange={() => toggle(category)}
            />
          </Choice>
        ))}
      </Grid>
      <Outcome of={submission} />
      <Stack gap={3}>
        <Button
          size="large"
          disabled={picked.length === 0 && chosen.length === 0}
          busy={submission.status === 'busy'}
          onClick={() => onSubmit(picked)}
        >
          {t('Continue')}
        </Button>
        <Button variant="ghost" onClick={() => onSkip()}>
          {chosen.length > 0 ? t('Keep what I had') : t('Skip for now')}
        </Button>
      </Stack>
    </AuthFrame>
  );
}
