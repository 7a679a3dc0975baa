import { refuse } from '../../platform/http';
import { vttTime } from '../media';
import { decodeLines } from './decode';

interface Cue {
  startMs: number;
  endMs: number;
  settings: string[];
  text: string[];
}

const TIME = String.raw`(?:(\d{1,3}):)?([0-5]?\d):([0-5]?\d)[.,](\d{1,3})`;
const TIMING = new RegExp(String.raw`^${TIME}\s*-->\s*${TIME}(?:\s+(.*))?$`);
/** A line that was meant as a cue's times, whatever became of it. */
const MEANT_AS_TIMING = /^\S*\d:\S+\s*-+>|^\d+:\d+:\d+[.,]\d+\W+\d+:\d/;
const SETTING = /^(vertical|line|position|size|align):[\w%.,-]+$/;
const KEPT_TAG = /^<\/?([ibu]|ruby|rt|(c|v|lang)([. ][^<>]*)?|[\d:]+\.\d{3})>$/;

const fault = (index: number, problem: string): Error =>
  refuse.invalid(`Line ${index + 1} ${problem}`);

function toMs([hours = '0', minutes, seconds, fraction = '']: (string | undefined)[]): number {
  return (
    ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000 +
    Number(fraction.padEnd(3, '0'))
  );
}

function readTiming(line: string, index: number): Cue {
  const parts = TIMING.exec(line);
  if (!parts) {
    throw fault(
      index,
      `has a broken timestamp: “${line.slice(0, 60)}”. It should look like 00:01:02,500 --> 00:01:04,000.`,
    );
  }
  const [startMs, endMs] = [toMs(parts.slice(1, 5)), toMs(parts.slice(5, 9))];
  if (endMs < startMs) throw fault(index, 'has a caption that ends before it starts.');
  return {
    startMs,
    endMs,
    settings: (parts[9] ?? '').split(/\s+/).filter((part) => SETTING.test(part)),
    text: [],
  };
}

/** Keeps the markup that WebVTT knows, drops SRT's fonts and positions, and makes the rest plain text. */
function cleanText(line: string): string {
  return line
    .replace(/\{\\[^{}]*\}|<\/?font\b[^<>]*>/gi, '')
    .replace(/<\/?[IBU]>/g, (tag) => tag.toLowerCase())
    .replace(/&(?!#?\w+;)/g, '&amp;')
    .replace(/<[^<>]*>|[<>]/g, (tag) =>
      KEPT_TAG.test(tag) ? tag : tag.replace('<', '&lt;').replace('>', '&gt;'),
    )
    .replaceAll('-->', '--&gt;')
    .trim();
}

function readCues(lines: string[]): Cue[] {
  const isVtt = lines.find(Boolean)?.startsWith('WEBVTT') ?? false;
  const cues: Cue[] = [];
  let inNote = false;
  lines.forEach((line, index) => {
    const [before, after = ''] = [lines[index - 1], lines[index + 1]];
    if (!before) inNote = isVtt && /^(WEBVTT|NOTE|STYLE|REGION)\b/.test(line);
    if (!line || (inNote && !TIMING.test(line))) return;
    inNote = false;
    const followsNumber = /^\d+$/.test(before ?? '') && !lines[index - 2];
    if (MEANT_AS_TIMING.test(line) || followsNumber || (!before && line.includes('-->'))) {
      cues.push(readTiming(line, index));
      return;
    }
    const namesNextCue =
      (/^\d+$/.test(line) || (isVtt && !before)) && (!before || MEANT_AS_TIMING.test(after));
    if (namesNextCue && after) return;
    const cue = cues.at(-1);
    if (!cue) throw fault(index, 'is not the start of a caption. The file must be SRT or WebVTT.');
    cue.text.push(cleanText(line));
  });
  return cues.filter((cue) => cue.text.some(Boolean));
}

/** An SRT or WebVTT file as clean WebVTT, or a refusal that names the line at fault. */
export function toWebVtt(file: Buffer, language: string): string {
  const lines = decodeLines(file, language).map((line) => line.trim());
  if (lines.some((line) => line.includes('\0')))
    throw refuse.invalid('The file is not text. It must be SRT or WebVTT.');
  const cues = readCues(lines).sort((a, b) => a.startMs - b.startMs);
  if (cues.length === 0) throw refuse.invalid('The file has no captions in it.');
  const blocks = cues.map(({ startMs, endMs, settings, text }) =>
    [
      [vttTime(startMs), '-->', vttTime(endMs), ...settings].join(' '),
      ...text.filter(Boolean),
    ].join('\n'),
  );
  return `${['WEBVTT', ...blocks].join('\n\n')}\n`;
}
