import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { home } from '../../fixtures';
import { FAILED, inLayout, LOADING, ready } from '../../fixtures/frame';
import { HomeScreen } from './HomeScreen';

const meta = {
  title: 'Screens/Browse/Home',
  component: HomeScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('default', '/')],
  args: { home: ready(home), onRetry: fn() },
} satisfies Meta<typeof HomeScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {};

export const Loading: Story = { args: { home: LOADING } };

export const Empty: Story = { args: { home: ready({ hero: [], shelves: [] }) } };

export const EmptyForAnAdmin: Story = { args: { ...Empty.args, isAdmin: true } };

export const Failed: Story = { args: { home: FAILED } };
