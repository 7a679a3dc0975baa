import { t } from '@houselights/contracts/i18n';
import { styled, useColorScheme } from '@mui/material/styles';
import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../primitives';

// The server cannot know the mode, so both icons are drawn and the root's attribute picks one.
const Root = styled(IconButton)({
  '& .moon, [data-scheme="light"] & .sun': { display: 'none' },
  '[data-scheme="light"] & .moon': { display: 'block' },
});

/** Use it to let the viewer raise or lower the house lights. The choice is remembered. */
export function ThemeSwitch(): ReactNode {
  const { colorScheme, setMode } = useColorScheme();
  return (
    <Root
      label={t('Switch between light and dark')}
      onClick={() => setMode(colorScheme === 'light' ? 'dark' : 'light')}
    >
      <Sun className="sun" />
      <Moon className="moon" />
    </Root>
  );
}
