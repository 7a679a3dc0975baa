import type { ReactNode } from 'react';
import { BrandEditor, type BrandEditorProps } from '../console/BrandEditor/BrandEditor';
import { Notice, Page, Stack, Text } from '../primitives';

export interface ThemeEditorProps extends BrandEditorProps {
  /** False when the browser has no room to keep the edits. */
  kept?: boolean;
}

/** The console's brand editor, as a page of Storybook. */
export function ThemeEditor({ kept = true, ...editor }: ThemeEditorProps): ReactNode {
  return (
    <Page
      title="Theme"
      lead="Edits apply to every story at once, as “Your edits” in the toolbar, and stay in this browser."
    >
      <Stack gap={5}>
        <Text variant="small" tone="muted">
          The brand file holds its fonts and pictures. Open it under Branding in the console, or
          start the site with BRAND_FILE set to its path.
        </Text>
        {!kept && (
          <Notice tone="warning">
            This browser has no room to keep these edits. Save the brand file before you reload.
          </Notice>
        )}
        <BrandEditor {...editor} />
      </Stack>
    </Page>
  );
}
