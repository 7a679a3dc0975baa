import type { Meta, StoryObj } from '@storybook/react';
import { asSection, click, fetched } from '../../fixtures/console';
import { BUSY, refused, submits } from '../../fixtures/forms';
import { called, fill, press, see } from '../../fixtures/keyboard';
import { Languages } from './Languages';

const shipped = ['en', 'ar', 'de', 'es', 'fr', 'ja'];
const twoOn = fetched({ shipped, on: ['en', 'de'], default: 'de' });

const meta = {
  title: 'Console/Languages',
  component: Languages,
  decorators: [asSection],
  args: { ...fetched({ shipped, on: shipped, default: 'en' }), save: submits() },
} satisfies Meta<typeof Languages>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AllOn: Story = { tags: ['phone'] };

export const Loading: Story = { args: { value: { status: 'loading' } } };

export const SwitchingOneOn: Story = {
  args: twoOn,
  play: async ({ args }) => {
    await press('French', 'checkbox');
    await fill({ 'Default language': 'French' });
    await click('Save languages');
    await called(args.save.onSubmit, { on: ['en', 'de', 'fr'], default: 'fr' });
  },
};

export const DefaultSwitchedOff: Story = {
  args: twoOn,
  play: async () => {
    await press('German', 'checkbox');
    await click('Save languages');
    await see('The default must be a language that is on.');
  },
};

export const Saving: Story = { args: { save: { ...submits(), submission: BUSY } } };

export const ChangedMeanwhile: Story = {
  args: {
    save: {
      ...submits(),
      submission: refused(
        'This was changed meanwhile, and is now English and German (default). Save again to replace that.',
        'on',
      ),
    },
  },
  play: async () => {
    await click('Save languages');
    await see(/This was changed meanwhile/);
  },
};
