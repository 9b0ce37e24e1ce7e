import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { addMonths, lastDayOf } from '../src/rules/calendar.ts';
import { importFile, publish } from '../test/client.ts';
import { anEmptyStore } from '../test/database.ts';
import { aSlip, publishPayroll } from '../test/payroll.ts';
import { startCracha } from '../test/process.ts';
import { setUpStore } from '../test/setup.ts';
import { someone, workersCsv } from '../test/workers.ts';
import { secondsOf } from './measure.ts';

const targetMegabytes = 300;
const firstMonth = '2024-01';
const columns = ['period', 'company', 'worker', 'cpf', 'registration', 'code', 'item', 'earnings', 'deductions'];

const megabytes = (pid, field) =>
  Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

async function withCracha({ settings }, work) {
  const cracha = await startCracha(settings, { entry: 'built' });
  return work(cracha).finally(cracha.stop);
}

async function fill(cracha, size) {
  const { hr, hrAt, company } = await setUpStore(cracha);
  const workers = Array.from({ length: size.workers }, () => someone({ email: null }));
  await publish(hr, await importFile(hr, workersCsv(company, workers)));
  for (let month = 0; month < size.months; month++) {
    const itemsOf = (worker) =>
      Array.from({ length: size.items }, (_, at) => ({
        code: String(100 + at),
        description: `ADICIONAL ${at + 1}`,
        earning: 1000 + ((worker * 7919 + at * 104_729 + month * 31) % 9000),
      }));
    const period = addMonths(firstMonth, month);
    await publishPayroll(
      hr,
      workers.map((worker, at) => aSlip(company, worker, { period, items: itemsOf(at) })),
    );
  }
  const { id } = await hr.ok('POST', '/saved-reports', {
    name: 'Todas as rubricas',
    datasetId: 'payslip-items',
    layout: { columns, totals: true },
    period: { from: `${firstMonth}-01`, to: lastDayOf(addMonths(firstMonth, size.months - 1)) },
  });
  return { hrAt, savedReportId: id };
}

/** Generates and downloads one file, in a process that has done nothing else. */
async function measure({ pid }, hr, request, expected) {
  await hr.read('/report-runs');
  await setTimeout(5000);
  const idle = megabytes(pid, 'VmRSS');
  // Forgets the peak of starting up.
  writeFileSync(`/proc/${pid}/clear_refs`, '5');

  let run;
  const seconds = await secondsOf(async () => {
    run = await hr.ok('POST', '/report-runs', request);
    while (['waiting', 'processing'].includes(run.state)) {
      await setTimeout(250);
      run = await hr.read(`/report-runs/${run.id}`);
    }
  });
  if (run.state !== 'finished' || run.rowCount !== expected)
    throw new Error(`Expected ${expected}: ${JSON.stringify(run)}`);
  const { length } = await hr.read(`/report-runs/${run.id}/file`);
  const above = megabytes(pid, 'VmHWM') - idle;
  const met = above < targetMegabytes;
  console.log(
    `  ${request.format.toUpperCase().padEnd(4)} ${above.toFixed(0)} MB above an idle ${idle.toFixed(0)} MB, ${seconds.toFixed(1)} s,`,
    `file ${(length / 1e6).toFixed(1)} MB; target ${targetMegabytes} MB: ${met ? 'met' : 'MISSED'}`,
  );
  return met;
}

export async function benchReportExport({ postgres, ...size }) {
  const rows = size.workers * size.months * size.items;
  console.log(
    `\nA report of ${rows} payslip items, on ${postgres ? 'PostgreSQL' : 'the embedded database'}; resident memory of the program`,
  );
  if (!existsSync('/proc/self/status')) {
    console.log('  Skipped: it reads the peak from /proc, which only Linux has.');
    return true;
  }
  const store = await anEmptyStore({ postgres });
  try {
    const { hrAt, savedReportId } = await withCracha(store, (cracha) => fill(cracha, size));
    const met = [];
    for (const format of ['xlsx', 'csv'])
      met.push(await withCracha(store, (cracha) => measure(cracha, hrAt(cracha.url), { savedReportId, format }, rows)));
    return met.every(Boolean);
  } finally {
    await store.remove();
  }
}
