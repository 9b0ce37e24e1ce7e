import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { aForm, importFile, publish } from '../test/client.ts';
import { anEmptyStore } from '../test/database.ts';
import { aSlip } from '../test/payroll.ts';
import { payrollPdf } from '../test/payroll-pdf.ts';
import { startCracha } from '../test/process.ts';
import { setUpStore } from '../test/setup.ts';
import { someone, workersCsv } from '../test/workers.ts';
import { median, percentile, secondsOf } from './measure.ts';

const target = 3;

const itemsFor = (at) =>
  Array.from({ length: 8 }, (_, line) => ({
    code: String(10 + line),
    description: line < 4 ? `PROVENTO ${line + 1}` : `DESCONTO ${line - 3}`,
    reference: '30,00',
    ...(line < 4 ? { earning: 60_000 + at * 37 + line } : { deduction: 5000 + at + line }),
  }));

function baselineSeconds(pdf) {
  const folder = mkdtempSync(join(tmpdir(), 'cracha-bench-'));
  writeFileSync(join(folder, 'folha.pdf'), pdf);
  return secondsOf(() => {
    execFileSync('qpdf', ['--split-pages', 'folha.pdf', 'page.pdf'], { cwd: folder });
    execFileSync('pdftotext', ['folha.pdf', 'folha.txt'], { cwd: folder });
  }).finally(() => rmSync(folder, { recursive: true }));
}

/** From the first byte of the upload to the review's first page, while another user keeps opening a list. */
async function uploadToReview(hr, pdf, pages, waits) {
  let importing = true;
  const otherUser = (async () => {
    while (importing) {
      waits.push(await secondsOf(() => hr.read('/workers')));
      await setTimeout(100);
    }
  })();
  const seconds = await secondsOf(async () => {
    const { id } = await hr.ok('POST', '/imports', aForm(pdf, 'folha.pdf'));
    let source;
    do {
      await setTimeout(100);
      source = await hr.read(`/imports/${id}`);
    } while (['waiting', 'processing'].includes(source.state));
    if (source.counts.ready !== pages) throw new Error(`Expected ${pages} ready: ${JSON.stringify(source)}`);
    await hr.read(`/imports/${id}/payslips`);
  });
  importing = false;
  await otherUser;
  return seconds;
}

export async function benchPayrollPdf({ pages, rounds, postgres }) {
  const store = await anEmptyStore({ postgres });
  const cracha = await startCracha(store.settings, { entry: 'built' });
  try {
    const { hr, company } = await setUpStore(cracha);
    const workers = Array.from({ length: pages }, () => someone());
    await publish(hr, await importFile(hr, workersCsv(company, workers)));
    const pdf = await payrollPdf(workers.map((worker, at) => aSlip(company, worker, { items: itemsFor(at) })));

    const [baseline, ours, waits] = [[], [], []];
    for (let round = 0; round < rounds; round++) {
      baseline.push(await baselineSeconds(pdf));
      ours.push(await uploadToReview(hr, pdf, pages, waits));
    }

    const ratio = median(ours) / median(baseline);
    const all = (values) => `${median(values).toFixed(2)} s (${values.map((value) => value.toFixed(2)).join(', ')})`;
    const milliseconds = (share) => `${Math.round(percentile(waits, share) * 1000)} ms`;
    console.log(`
A ${pages}-page payroll PDF of ${(pdf.length / 1e6).toFixed(1)} MB, on ${postgres ? 'PostgreSQL' : 'the embedded database'}; median of ${rounds}
  qpdf --split-pages + pdftotext   ${all(baseline)}
  Upload to review                 ${all(ours)}
  Ratio                            ${ratio.toFixed(2)}, target ${target}: ${ratio <= target ? 'met' : 'MISSED'}
  Ratio of the first, cold round   ${(ours[0] / median(baseline)).toFixed(2)}
  A list opened meanwhile          median ${milliseconds(0.5)}, slowest ${milliseconds(1)}, of ${waits.length} requests`);
    return ratio <= target;
  } finally {
    await cracha.stop();
    await store.remove();
  }
}
