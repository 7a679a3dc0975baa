/** @jest-environment jsdom */
import { useBranding, useChecklist, useNavigationEditor } from '.';
import { testChange } from '../../testing/changes';

const SETTINGS = '/api/admin/settings';
const startedFrom = { tagline: '' };

testChange(
  'saving the navigation',
  { hook: () => useNavigationEditor(), reads: SETTINGS, answer: { data: {} } },
  {
    act: ({ save }) => save.onEdit({ tagline: 'Late nights' }, startedFrom),
    call: `PUT ${SETTINGS}/navigation`,
    body: { tagline: 'Late nights', startedFrom },
    form: 'save',
    reloads: true,
  },
);
testChange(
  'saving from the brand editor',
  { hook: () => useBranding(), reads: SETTINGS, answer: { data: {} } },
  {
    act: ({ save }) => save.onSubmit({ name: 'Nightjar', brand: null }),
    call: `PUT ${SETTINGS}/branding`,
    body: { name: 'Nightjar', brand: null },
    form: 'save',
    reloads: true,
  },
);
testChange(
  'hiding the checklist',
  {
    hook() {
      const checklist = useChecklist(true);
      return { ...checklist, working: checklist.hiding ? ['checklist'] : [] };
    },
    reads: '/api/admin/checklist',
    answer: { data: { steps: [], onOverview: false } },
  },
  {
    act: ({ onHide }) => onHide(true),
    call: `PUT ${SETTINGS}/checklist`,
    body: { hidden: true },
    busy: 'checklist',
  },
);
