/** @jest-environment jsdom */
import { createVoice, speakWith } from '@houselights/contracts/i18n';
import { expect, test } from '@jest/globals';
import { render, screen } from '@testing-library/react';
import { CopyButton } from './CopyButton';

test('its name is in the language’s own order', () => {
  const german = createVoice('de', { Copy: 'Kopieren', 'Copy {what}': '{what} kopieren' });
  speakWith(() => german);
  render(<CopyButton text="0x1" what="Adresse" />);
  expect(screen.queryByRole('button', { name: 'Adresse kopieren' })).not.toBeNull();
});
