import sharp from 'sharp';

sharp.cache(false);
sharp.concurrency(1);

const CHANNELS = 3;
const MARGIN_PX = 16;
/** The step, out of 255, to which detail is rounded. */
const STEP = 8;
/** Rounding in gradients and blurs: a difference this faint, on this few pixels, is no change. */
const NOISE = { levels: STEP, share: 0.0005 };
/** A desktop window at half size. Cropping a picture's empty rows must not shrink its allowance. */
const WINDOW_PIXELS = 640 * 400;

export async function decode(file) {
  const { data, info } = await sharp(file)
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** Drops the empty rows at the bottom. The top and left stay, so that a shift still shows. */
export function crop({ data, width, height }) {
  const stride = width * CHANNELS;
  const blank = Buffer.alloc(stride, data.subarray(-CHANNELS));
  let rows = height;
  while (rows > 0 && blank.equals(data.subarray((rows - 1) * stride, rows * stride))) rows -= 1;
  rows = Math.min(height, rows + MARGIN_PX);
  return { data: data.subarray(0, rows * stride), width, height: rows };
}

/**
 * Halves a picture and rounds its detail, which makes its file a fifth of the size. Flat colour
 * stays exact, so a token that is one level off still shows, and so does a shift of one pixel.
 */
export function condense(picture) {
  const { data: from } = picture;
  const [width, height] = [picture.width >> 1, picture.height >> 1];
  const stride = picture.width * CHANNELS;
  const data = Buffer.alloc(width * height * CHANNELS);
  for (let y = 0, to = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1, to += CHANNELS) {
      let flat = true;
      for (let channel = 0; channel < CHANNELS; channel += 1) {
        const at = 2 * (y * stride + x * CHANNELS) + channel;
        const sum =
          from[at] + from[at + CHANNELS] + from[at + stride] + from[at + stride + CHANNELS];
        data[to + channel] = sum >> 2;
        flat &&= sum === 4 * from[at];
      }
      for (let at = to; !flat && at < to + CHANNELS; at += 1) {
        data[at] += STEP / 2 - (data[at] % STEP);
      }
    }
  }
  return { data, width, height };
}

export function encode({ data, width, height }, effort = 4) {
  const raw = { width, height, channels: CHANNELS };
  return sharp(data, { raw }).webp({ lossless: true, effort }).toBuffer();
}

/** Null when the pictures agree; else how many pixels differ, and a picture with those in magenta. */
export function difference(before, after) {
  const sameSize = before.width === after.width && before.height === after.height;
  if (sameSize && before.data.equals(after.data)) return null;

  const width = Math.max(before.width, after.width);
  const height = Math.max(before.height, after.height);
  const data = Buffer.alloc(width * height * CHANNELS, Buffer.from([255, 0, 200]));
  let pixels = width * height;
  let strongest = 0;
  for (let y = 0; y < Math.min(before.height, after.height); y += 1) {
    for (let x = 0; x < Math.min(before.width, after.width); x += 1) {
      const from = (y * before.width + x) * CHANNELS;
      const to = (y * after.width + x) * CHANNELS;
      let levels = 0;
      for (let channel = 0; channel < CHANNELS; channel += 1) {
        levels = Math.max(levels, Math.abs(before.data[from + channel] - after.data[to + channel]));
      }
      strongest = Math.max(strongest, levels);
      if (levels > 0) continue;
      pixels -= 1;
      const at = (y * width + x) * CHANNELS;
      data[at] = data[at + 1] = data[at + 2] = 96 + (after.data[to + 1] >> 2);
    }
  }
  const allowed = Math.max(width * height, WINDOW_PIXELS) * NOISE.share;
  const noise = sameSize && strongest <= NOISE.levels && pixels <= allowed;
  return noise ? null : { pixels, picture: { data, width, height } };
}
