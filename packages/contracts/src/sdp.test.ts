import { expect, test } from '@jest/globals';
import { withCodecOptions } from './sdp';

test('options replace their namesakes, in the formats of one codec alone', () => {
  const sdp = (opus) =>
    `a=rtpmap:111 OPUS/48000/2\r\na=fmtp:111 ${opus}\r\na=rtpmap:11 red/48000/2\r\na=fmtp:11 111/111\r\n`;
  expect(withCodecOptions(sdp('stereo=0;sprop-stereo=0'), 'opus', { stereo: 1 })).toBe(
    sdp('sprop-stereo=0;stereo=1'),
  );
});
