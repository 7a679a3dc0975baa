import type { ThemeOptions } from '@mui/material/styles';
import { buttons } from './buttons';
import { choices } from './choices';
import { content } from './content';
import { feedback } from './feedback';
import { fields } from './fields';
import { floatingParts } from './floating';
import { labels } from './labels';
import { tables } from './tables';

/** Our look for MUI's components. */
export const components: ThemeOptions['components'] = {
  ...buttons,
  ...choices,
  ...content,
  ...feedback,
  ...fields,
  ...floatingParts,
  ...labels,
  ...tables,
};
