import { expect, test } from '@jest/globals';
import { printJsx } from '../../../.storybook/docs/printJsx';

const [Button, Tabs, Play, Row, Wrapper] = Array.from({ length: 5 }, () => () => null);
globalThis.componentOrigins = new Map([
  [Button, { name: 'Button', from: '@houselights/ui/primitives' }],
  [Tabs, { name: 'Tabs', from: '@houselights/ui/primitives' }],
  [Play, { name: 'Play', from: 'lucide-react' }],
  [Row, { name: 'Row', file: 'packages/ui/src/Row.tsx' }],
]);
const print = (element) => printJsx(element, ({ props }) => props.children);

test('a story’s code imports what it uses, even from inside an object', () => {
  const tabs = [{ id: 'it’s', icon: <Play /> }];
  expect(
    print(
      <Wrapper>
        <Tabs tabs={tabs} onChange={() => 1} value={undefined}>
          <Button busy>Pay {5} now</Button>
        </Tabs>
      </Wrapper>,
    ),
  ).toBe(`import { Button, Tabs } from '@houselights/ui/primitives';
import { Play } from 'lucide-react';

<Tabs tabs={[{ id: 'it’s', icon: <Play /> }]} onChange={() => {}}>
  <Button busy>Pay 5 now</Button>
</Tabs>;`);
});

test('a part that the package does not export gets no import', () => {
  expect(print(<Row />)).toBe(
    '// Row is not exported from the package. It is in packages/ui/src/Row.tsx.\n\n<Row />;',
  );
});

test('text that JSX would misread is quoted, and an object that holds itself ends', () => {
  const loop = { wei: 1n };
  loop.self = loop;
  expect(print(<p title={'a "b"'} data={loop} children="<i>'" />)).toBe(
    `<p title={'a "b"'} data={{ wei: 1n, self: undefined }}>{'<i>\\''}</p>;`,
  );
});
