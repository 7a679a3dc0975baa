import { t } from '@houselights/contracts/i18n';
import Drawer from '@mui/material/Drawer';
import { styled } from '@mui/material/styles';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Heading, IconButton, Stack } from '../../primitives';
import { vars } from '../../theme';
import { useCloseOnBack } from '../../theme/visit';

const Root = styled(Drawer)({
  '& .MuiDrawer-paper': {
    gap: 20,
    width: '25rem',
    maxWidth: '100%',
    padding: '10px 20px 24px',
    borderLeft: `1px solid ${vars.color.border}`,
    '& > *': { flexShrink: 0 },
  },
});

interface SidePanelProps {
  title: string;
  open: boolean;
  onClose: () => void;
  children: ReactNode;
}

export function SidePanel({ title, open, onClose, children }: SidePanelProps): ReactNode {
  useCloseOnBack(open, onClose);
  return (
    <Root
      anchor="right"
      open={open}
      onClose={() => onClose()}
      // A link to the page that is already open changes no path, and must still close the panel.
      onClick={({ target }) => (target as Element).closest('a[href]') && onClose()}
      slotProps={{ paper: { role: 'dialog', 'aria-modal': true, 'aria-label': title } }}
    >
      <Stack
        direction="row"
        justify="space-between"
        style={{ marginInlineEnd: -10, marginBottom: -8 }}
      >
        <Heading level={2} variant="subheading">
          {title}
        </Heading>
        <IconButton label={t('Close')} onClick={() => onClose()}>
          <X />
        </IconButton>
      </Stack>
      {children}
    </Root>
  );
}
