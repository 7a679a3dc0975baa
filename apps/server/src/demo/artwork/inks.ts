/** Five inks that print well together, darkest first. */
export interface Inks {
  night: string;
  deep: string;
  hot: string;
  glow: string;
  paper: string;
}

export const INKS: readonly Inks[] = [
  ['#16081f', '#54186b', '#f0386b', '#ffb03a', '#fff0d6'],
  ['#04131f', '#0b4a6b', '#12b5b0', '#b6f5c8', '#f4fff0'],
  ['#080b2b', '#1f2f9e', '#4d7dff', '#ffc65c', '#fff4e0'],
  ['#1a0808', '#7a1418', '#f2441d', '#ffb627', '#fff1cf'],
  ['#0d0826', '#3b1c9c', '#e23fd0', '#5ce1f2', '#f5f0ff'],
  ['#0a1711', '#1c5240', '#e0703a', '#f2c85b', '#fbf3d9'],
  ['#1d0a17', '#7d1d4a', '#ff6b6b', '#ffc4a3', '#fff3ea'],
  ['#071a22', '#125566', '#ff5e4d', '#ffd08a', '#fdf4e3'],
  ['#0e0f14', '#30306b', '#8a63f5', '#d8f756', '#f8ffe3'],
  ['#170e06', '#5e3010', '#d9791a', '#ffd166', '#fff6de'],
  ['#0a1030', '#27408b', '#ff7aa8', '#ffd9c0', '#fff7f0'],
].map(([night = '', deep = '', hot = '', glow = '', paper = '']) => ({
  night,
  deep,
  hot,
  glow,
  paper,
}));

/** The colour that lies `share` of the way from one to the other. */
export function mix(from: string, to: string, share: number): string {
  const end = Buffer.from(to.slice(1), 'hex');
  const mixed = Buffer.from(from.slice(1), 'hex').map((value, at) =>
    Math.round(value + (end.readUInt8(at) - value) * share),
  );
  return `#${Buffer.from(mixed).toString('hex')}`;
}

/** A colour on the way from `night` (0) through every ink to `paper` (1). */
export function ramp({ night, deep, hot, glow, paper }: Inks, level: number): string {
  const stops = [night, deep, hot, glow, paper];
  const at = Math.min(3.999, Math.max(0, level * 4));
  return mix(stops[Math.floor(at)] ?? night, stops[Math.ceil(at)] ?? paper, at % 1);
}
