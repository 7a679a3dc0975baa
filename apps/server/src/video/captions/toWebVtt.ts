import { t } from '@houselights/contracts/i18n';
import { refuse } from '../../platform/http';
import { vttTime } from '../media';
import { decodeLines } from './decode';
import { toVttLines } from './markup';

interface Cue {
  startMs: number;
  endMs: number;
  settings: string[];
  text: string[];
}

const TIME = String.raw`(?:(\d{1,3}):)?([0-5]?\d):([0-5]?\d)[.,](\d{1,3})`;
const TIMING = new RegExp(String.raw`^${TIME}\s*-->\s*${TIME}(?:\s+(.*))?$`);
/** Where a cue may begin, these were meant as its times, whatever became of them. */
const LIKE_TIMING = /-->|^\d+:\d+:\d|^\d+:\d+[.,]\d+\W+\d+:\d/;
/** Among a caption's own lines it takes more: `8:00pm --> doors` is text. */
const SURELY_TIMING = /^\d+:\d+[:.,]\d\S{0,12} ?--> ?\d/;
const NUMBER = /^\d+$/;
const MAX_LINE_LENGTH = 4000;
const SETTING = /^(vertical|line|position|size|align):[\w%.,-]+$/;

function toMs([hours = '0', minutes, seconds, fraction = '']: (string | undefined)[]): number {
  return (
    ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000 +
    Number(fraction.padEnd(3, '0'))
  );
}

function readTiming(line: string, index: number): Cue {
  const parts = TIMING.exec(line);
  if (!parts) {
    throw refuse.invalid(
      t('Line {line} has a broken timestamp: “{text}”. It should look like {example}.', {
        line: index + 1,
        text: line.slice(0, 60),
        example: '00:01:02,500 --> 00:01:04,000',
      }),
    );
  }
  const [startMs, endMs] = [toMs(parts.slice(1, 5)), toMs(parts.slice(5, 9))];
  if (endMs < startMs)
    throw refuse.invalid(
      t('Line {line} has a caption that ends before it starts.', { line: index + 1 }),
    );
  return {
    startMs,
    endMs,
    settings: (parts[9] ?? '').split(/\s+/).filter((part) => SETTING.test(part)),
    text: [],
  };
}

/**
 * Every line is a cue's times, its name, a note or text. The libraries for this drop the text after
 * a blank line, or take a broken timestamp without a word.
 */
function readCues(written: string[]): Cue[] {
  const lines = written.map((line) => line.trim());
  const isVtt = lines.find(Boolean)?.startsWith('WEBVTT') ?? false;
  // In WebVTT a line of spaces belongs to its caption, unless the file has no other blank lines.
  const spacesAreText = isVtt && written.slice(0, -1).includes('');
  const isGap = (index: number): boolean => !(spacesAreText ? written : lines)[index];
  const isTiming = (index: number): boolean => TIMING.test(lines[index] ?? '');
  const cues: Cue[] = [];
  let inNote = false;
  let nextNumber = 1;

  function namesCue(line: string, index: number): boolean {
    const [after, cue] = [lines[index + 1], cues.at(-1)];
    const hasText = !cue || cue.text.length > 0;
    const opens = isGap(index - 1) || (!lines[index - 1] && hasText && isTiming(index + 1));
    if (!NUMBER.test(line))
      return isVtt && opens && (isTiming(index + 1) || (after ?? '').includes('-->'));
    const isNext = Number(line) === nextNumber;
    if (!opens) return isTiming(index + 1) && nextNumber > 1 && (isNext || hasText);
    if (after) return isNext || hasText || LIKE_TIMING.test(after);
    return isTiming(index + 2) && (isNext || !cue);
  }

  let named = false;
  lines.forEach((line, index) => {
    if (isGap(index - 1)) inNote = isVtt && /^(WEBVTT|NOTE|STYLE|REGION)(\s|$)/.test(line);
    if (!line) return;
    const mustBeTiming = named || isTiming(index) || SURELY_TIMING.test(line);
    if (!mustBeTiming && inNote) return;
    named = !mustBeTiming && namesCue(line, index);
    if (named) {
      if (NUMBER.test(line)) nextNumber = Number(line) + 1;
    } else if (mustBeTiming || (isGap(index - 1) && LIKE_TIMING.test(line))) {
      inNote = false;
      cues.push(readTiming(line, index));
    } else {
      const cue = cues.at(-1);
      if (!cue)
        throw refuse.invalid(
          t('Line {line} is not the start of a caption. The file must be SRT or WebVTT.', {
            line: index + 1,
          }),
        );
      if (line.length > MAX_LINE_LENGTH)
        throw refuse.invalid(
          t(
            'Line {line} is longer than {max, plural, one {{max} character} other {{max} characters}}.',
            { line: index + 1, max: MAX_LINE_LENGTH },
          ),
        );
      cue.text.push(...toVttLines(line));
    }
  });
  return cues.filter((cue) => cue.text.length > 0);
}

/** An SRT or WebVTT file as clean WebVTT, or a refusal that names the line at fault. */
export function toWebVtt(file: Buffer, language: string): string {
  const cues = readCues(decodeLines(file, language)).sort((a, b) => a.startMs - b.startMs);
  if (cues.length === 0) throw refuse.invalid(t('The file has no captions in it.'));
  const blocks = cues.map(({ startMs, endMs, settings, text }) =>
    [[vttTime(startMs), '-->', vttTime(endMs), ...settings].join(' '), ...text].join('\n'),
  );
  return `${['WEBVTT', ...blocks].join('\n\n')}\n`;
}
