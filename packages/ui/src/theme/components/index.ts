import type { ThemeOptions } from '@mui/material/styles';
import { buttons } from './buttons';
import { fields } from './fields';
import { floatingParts } from './floating';
import { labels } from './labels';

/** Our look for MUI's components. */
export const components: ThemeOptions['components'] = {
  ...buttons,
  ...fields,
  ...floatingParts,
  ...labels,
};
