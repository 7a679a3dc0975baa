import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describeChange, failed } from './inspect.mjs';

const escape = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

const STYLE = `
  :root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
  body { margin: 2rem } section { border-top: 1px solid #8886; margin-top: 2rem }
  pre { white-space: pre-wrap; border-left: 3px solid #d33; padding-left: 1rem }
  .row { display: grid; grid-template-columns: repeat(3, 1fr); gap: 1rem; align-items: start }
  figure { margin: 0 } img { max-width: 100%; outline: 1px solid #8886 }`;

function pictures(change) {
  const folders = change.pixels === null ? ['after'] : ['before', 'after', 'difference'];
  const figures = folders.map((folder) => {
    const src = `${folder}/${encodeURIComponent(change.file)}`;
    return `<figure><figcaption>${folder}</figcaption>
      <a href="${src}"><img loading="lazy" src="${src}" alt="${folder}"></a></figure>`;
  });
  const full = `<a href="full/${encodeURIComponent(change.file)}.png">Full size</a>`;
  return `<h3>${describeChange(change)} ${full}</h3><div class="row">${figures.join('')}</div>`;
}

function section({ story, problems, changes }) {
  return `<section><h2>${escape(`${story.title}: ${story.name}`)}</h2>
    <p>${escape(story.importPath)}</p>
    ${problems.map((problem) => `<pre>${escape(problem)}</pre>`).join('')}
    ${changes.map(pictures).join('')}</section>`;
}

/** Writes the page that people read and the summary that `accept` reads. */
export async function writeReport(report, run) {
  const failures = run.results.filter(failed);
  const page = `<!doctype html><html lang="en"><meta charset="utf-8">
    <title>Visual tests</title><style>${STYLE}</style>
    <h1>${failures.length} of ${run.results.length} stories need a look</h1>
    <p>${escape(run.environment)}. If the changes are right, run <code>npm run visual:accept</code>.</p>
    ${run.stale.map((file) => `<pre>${escape(file)} belongs to no story.</pre>`).join('')}
    ${failures.map(section).join('')}</html>`;
  await writeFile(join(report, 'index.html'), page);
  await writeFile(join(report, 'results.json'), JSON.stringify(run));
}
