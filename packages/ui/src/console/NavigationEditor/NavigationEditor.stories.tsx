import { standardNavigation } from '@houselights/contracts/navigation';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, screen, userEvent, within } from '@storybook/test';
import { asSection, click, fetched } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { ready } from '../../fixtures/frame';
import { called, see } from '../../fixtures/keyboard';
import { ownNavigation } from '../../fixtures/site';
import { NavigationEditor } from './NavigationEditor';

const standard = standardNavigation({});

const meta = {
  title: 'Console/Navigation',
  component: NavigationEditor,
  decorators: [asSection],
  args: {
    ...fetched(ownNavigation),
    save: submits(),
    pages: [{ slug: 'access', title: 'Getting here', body: 'By tram.', published: true }],
  },
} satisfies Meta<typeof NavigationEditor>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OwnLinks: Story = { tags: ['phone'] };

export const AddingAPage: Story = {
  args: { value: ready(standard) },
  play: async ({ args }) => {
    const main = within(screen.getByRole('region', { name: 'Main links' }));
    await userEvent.click(main.getByRole('button', { name: 'Remove Channels' }));
    await userEvent.selectOptions(main.getByLabelText('Add a page of this site'), 'Getting here');
    await click('Move Getting here up');
    await click('Save navigation');
    const [explore, , stars, live] = standard.header;
    await called(args.save.onSubmit, {
      ...standard,
      header: [explore, stars, { href: '/info/access', title: 'Getting here' }, live],
    });
  },
};

export const LinkRefused: Story = {
  play: async ({ args }) => {
    const column = within(screen.getByRole('group', { name: 'The club' }));
    await userEvent.click(column.getByRole('button', { name: 'Add another link' }));
    await userEvent.click(column.getAllByLabelText('Link').at(-1) as HTMLElement);
    await userEvent.paste('club.example');
    await click('Save navigation');
    await see(/Link must start with/);
    await see('This link needs a name.');
    await expect(args.save.onSubmit).not.toHaveBeenCalled();
  },
};
