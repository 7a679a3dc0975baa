import { writeColourTable } from './colours';
import type { Footage, Stream } from './inspect';
import { letterbox, type Size } from './ladder';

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

/** Progressive, square-pixel, 8-bit BT.709 at a steady rate. The last frame is held without end. */
export async function pictureFilters(
  { video, interlaced, frameRate }: Footage,
  size: Size,
  cwd: string,
): Promise<string> {
  const range = video.color_range === 'pc' ? 'pc' : 'auto';
  const { scale, pad } = letterbox(size);
  const resize = `${scale}:in_range=${range}:in_color_matrix=${matrixOf(video)}`;
  const table = await writeColourTable(video, cwd);
  const toStandardGamut = table ? `,format=gbrp16le,lut3d=${table},scale=` : ':';
  return [
    ...(interlaced ? ['yadif'] : []),
    `fps=${frameRate}:start_time=0`,
    `${resize}${toStandardGamut}out_range=tv:out_color_matrix=bt709`,
    'format=yuv420p,setsar=1,sidedata=delete',
    'setparams=field_mode=prog:range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709',
    pad,
    'tpad=stop=-1:stop_mode=clone',
  ].join(',');
}
