import { useState, type ReactNode } from 'react';

const MARGIN_PX = 10;
const RATIO = 16 / 10;
/** The narrowest view, past which a half-size picture would blur. */
const CLOSEST_PX = 150;
/** How far a channel must be from the background's to count as drawn. */
const THRESHOLD = 12;

/** Sizes and moves a picture so that what is drawn on it, often one corner, fills its frame. */
function closeIn(image: HTMLImageElement): void {
  const { naturalWidth: width, naturalHeight: height } = image;
  const context = new OffscreenCanvas(width, height).getContext('2d');
  if (!context || !image.parentElement) return;
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let pixel = 0; pixel < width * height; pixel += 1) {
    if (Math.abs((data[pixel * 4 + 1] ?? 0) - (data[1] ?? 0)) < THRESHOLD) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = y;
  }
  const wanted = Math.max(right - left, (bottom - top) * RATIO, CLOSEST_PX) + 2 * MARGIN_PX * RATIO;
  const view = Math.min(wanted, width);
  const x = view === width ? 0 : (left + right - view) / 2;
  const y = Math.min((top + bottom - view / RATIO) / 2, Math.max(top - MARGIN_PX, 0));
  image.parentElement.style.backgroundColor = `rgb(${data.slice(0, 3).join()})`;
  image.style.width = `${(100 * width) / view}%`;
  image.style.translate = `${(-100 * x) / width}% ${(-100 * y) / height}%`;
}

/** The first of these pictures that exists. A new story has none until its baseline is accepted. */
export function Thumbnail({ files }: { files: string[] }): ReactNode {
  const [missing, setMissing] = useState(0);
  const file = files[missing];
  return (
    <div className="docs-thumbnail">
      {file && (
        <img
          src={file}
          alt=""
          loading="lazy"
          onLoad={(event) => closeIn(event.currentTarget)}
          onError={() => setMissing(missing + 1)}
        />
      )}
    </div>
  );
}
