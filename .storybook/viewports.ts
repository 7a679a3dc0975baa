import { BREAKPOINTS } from '../packages/contracts/src/constants';

const PHONE = { width: 360, height: 640 };
const DESKTOP = { width: 1280, height: 800 };

const sizes = {
  phone: PHONE,
  ...Object.fromEntries(
    Object.entries(BREAKPOINTS).map(([name, width]) => [name, { ...DESKTOP, width }]),
  ),
};

/** Heights are in pixels because Chromatic takes no other unit. */
export const viewports = Object.fromEntries(
  Object.entries(sizes).map(([name, { width, height }]) => [
    name,
    { name: `${name} (${width} px)`, styles: { width: `${width}px`, height: `${height}px` } },
  ]),
);

export const chromaticModes = {
  dark: { mode: 'dark' },
  light: { mode: 'light' },
  phone: { mode: 'dark', viewport: 'phone' },
};
