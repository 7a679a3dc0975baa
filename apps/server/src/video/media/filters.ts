import type { Footage, Stream } from './inspect';
import { letterbox, type Size } from './ladder';

const HDR_TRANSFERS = ['smpte2084', 'arib-std-b67'];
const WIDE_PRIMARIES = ['bt2020', 'smpte431', 'smpte432'];
const MATRICES: Record<string, string> = {
  bt709: 'bt709',
  bt470bg: 'bt601',
  smpte170m: 'bt601',
  smpte240m: 'smpte240m',
  fcc: 'fcc',
  bt2020nc: 'bt2020',
  bt2020c: 'bt2020',
};

/** Untagged footage is read as players read it: by its size, unless it is JPEG. */
function matrixOf({ color_space, codec_name, width = 0, height = 0 }: Stream): string {
  const highDefinition = Math.min(width, height) > 576 && codec_name !== 'mjpeg';
  return MATRICES[color_space ?? ''] ?? (highDefinition ? 'bt709' : 'bt601');
}

/** Brings HDR and wide-gamut colour into what every screen shows. */
function toStandardGamut({ color_transfer = '', color_primaries = '' }: Stream): string[] {
  const hdr = HDR_TRANSFERS.includes(color_transfer);
  const wide = WIDE_PRIMARIES.includes(color_primaries);
  if (!hdr && !wide) return [];
  const primaries = wide || color_primaries === 'bt709' ? color_primaries : 'bt2020';
  const transfer = hdr ? color_transfer : 'bt709';
  return [
    'format=yuv444p16le',
    `setparams=range=tv:colorspace=bt709:color_primaries=${primaries}:color_trc=${transfer}`,
    // 203 nits is where HDR puts the white of a sheet of paper.
    `zscale=t=linear:npl=${hdr ? 203 : 100},format=gbrpf32le,zscale=p=bt709`,
    ...(hdr ? ['tonemap=mobius:param=0.5:desat=0:peak=5'] : []),
    'zscale=t=bt709:m=bt709:r=tv',
  ];
}

/** Progressive, square-pixel, 8-bit BT.709 at a steady rate. The last frame is held without end. */
export function pictureFilters(
  { video, interlaced }: Footage,
  size: Size,
  frameRate: number,
): string {
  const range = video.color_range === 'pc' ? 'pc' : 'auto';
  const { scale, pad } = letterbox(size);
  return [
    ...(interlaced ? ['yadif'] : []),
    `fps=${frameRate}:start_time=0`,
    `${scale}:in_range=${range}:in_color_matrix=${matrixOf(video)}:out_range=tv:out_color_matrix=bt709`,
    ...toStandardGamut(video),
    'format=yuv420p,setsar=1,sidedata=delete',
    'setparams=field_mode=prog:range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709',
    pad,
    'tpad=stop=-1:stop_mode=clone',
  ].join(',');
}

/** 48 kHz stereo from the start, with gaps filled so that it stays in step, then silence without end. */
export function soundFilters({ channels = 2, channel_layout = 'unknown' }: Stream): string {
  const side = (parity: number): string =>
    Array.from({ length: channels }, (_, channel) => `c${channel}`)
      .filter((_, channel) => channel % 2 === parity)
      .join('+');
  const isSurround = /^(\d\.\d|quad|hexagonal|octagonal)/.test(channel_layout);
  return [
    ...(channels === 1 ? ['pan=stereo|c0=c0|c1=c0'] : []),
    ...(channels > 2 && !isSurround ? [`pan=stereo|c0<${side(0)}|c1<${side(1)}`] : []),
    'aresample=48000:async=1:first_pts=0,aformat=channel_layouts=stereo,apad',
  ].join(',');
}
