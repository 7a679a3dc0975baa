import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cycle, INKS, renderArtwork } from '../artwork';
import { SOURCE_FILE, words, type Ffmpeg } from '../../video/media';
import { composeTune } from './music';

export interface Clip {
  /** Picks the artwork and the tune. */
  seed: number;
  lengthS: number;
  /** A multiple of 64. */
  width: number;
  /** Makes it a 360° clip of the hall with this name. */
  venue?: string;
}

const FRAME_RATE = 24;
const BARS = 64;

/** Writes a music visualiser, artwork under a moving spectrum, as the source file in `cwd`. */
export async function renderVisualiser(
  ffmpeg: Ffmpeg,
  { seed, lengthS, width, venue }: Clip,
  cwd: string,
  signal?: AbortSignal,
): Promise<void> {
  const height = venue ? width / 2 : (width * 9) / 16;
  const artwork = await renderArtwork(
    venue ? { kind: 'panorama', seed, name: venue } : { kind: 'wide', seed },
    width,
  );
  await writeFile(join(cwd, 'artwork.png'), artwork);
  await writeFile(join(cwd, 'tune.wav'), composeTune(seed, lengthS));
  const [tall, pitch] = [Math.round(height / (venue ? 16 : 8)) * 2, width / BARS];
  const ink = cycle(INKS, seed).paper.replace('#', '0x');
  const graph = [
    `[0]scale=out_color_matrix=bt709,format=yuv420p,loop=${lengthS * FRAME_RATE}:1,setpts=N/${FRAME_RATE}/TB,hue=H=0.3*sin(t/2):b=0.25*sin(t*3)[art]`,
    // The spectrum is stopped before its sound ends, because showfreqs can spin at the end of its input.
    `[1]aresample=4000,apad=pad_dur=1,showfreqs=s=${BARS}x${tall}:mode=bar:ascale=cbrt:fscale=lin:win_size=256:overlap=0.5:averaging=2:colors=white,fps=${FRAME_RATE},trim=end=${lengthS},format=gray,` +
      `crop=iw:ih*0.7:0:ih*0.3,scale=${width}:${tall}:flags=neighbor,drawgrid=w=${pitch}:h=${pitch}:t=${Math.ceil(pitch / 4)}:c=black,lut=c0=if(gt(val\\,99)\\,220\\,0)[levels]`,
    `color=${ink}:s=${width}x${tall}:r=${FRAME_RATE}:d=${lengthS}[ink]`,
    '[ink][levels]alphamerge[bars]',
    `[art][bars]overlay=0:${Math.round(height * (venue ? 0.31 : 1)) - tall}[picture]`,
  ].join(';');
  const args = words(
    `-framerate ${FRAME_RATE} -i artwork.png -i tune.wav -filter_complex ${graph} -map [picture] -map 1 -t ${lengthS}`,
    `-c:v libx264 -preset ultrafast -crf 20 -colorspace bt709 -c:a flac -f matroska ${SOURCE_FILE}`,
  );
  await ffmpeg.run(args, { cwd, signal, timeLimitS: 3600 });
}
