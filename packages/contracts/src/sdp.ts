/** Adds options, such as `stereo=1`, to each format of one codec in a WebRTC offer or answer. They replace any of the same name. */
export function withCodecOptions(
  sdp: string,
  codec: 'opus' | 'H264',
  options: Record<string, number>,
): string {
  const formats = [...sdp.matchAll(new RegExp(`^a=rtpmap:(\\d+) ${codec}/`, 'gim'))].map(
    ([, format]) => format,
  );
  const added = Object.entries(options).map(([name, value]) => `${name}=${value}`);
  return sdp.replace(/^a=fmtp:(\d+) (.*)/gm, (line, format: string, had: string) => {
    if (!formats.includes(format)) return line;
    const kept = had.split(';').filter((option) => !(option.replace(/=.*/, '').trim() in options));
    return `a=fmtp:${format} ${[...kept, ...added].join(';')}`;
  });
}
