import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { aDraft } from '../../../../test/announcements.ts';
import { anArchive, tokenOf, unzip } from '../../../../test/archives.ts';
import { aTrial } from '../../../../test/billing.ts';
import { eventually } from '../../../../test/client.ts';
import { aPayslip, aSlip, importPayroll } from '../../../../test/payroll.ts';
import { aPortal } from '../../../../test/portal.ts';
import { aWorker } from '../../../../test/workers.ts';
import { onBehalfOf } from '../../../platform/server/actor.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { enqueue } from '../../../platform/server/jobs/job.ts';
import { spend } from '../../../platform/server/limits/limits.ts';
import { downloads } from '../../deliveries/server/index.ts';
import { jobTitles } from '../locales/jobs.ts';

const portal = aPortal();
const everyJob = () => portal.services.features.flatMap(({ jobs = [] }) => jobs);
const jobNamed = (name) => everyJob().find((job) => job.name === name);

describe('jobs', () => {
  test('each has a title', () => {
    expect(everyJob().flatMap(({ name }) => (jobTitles[name] ? [] : name))).toEqual([]);
  });

  test('a failed one is read without its message or its payload, and is retried or dismissed once', async () => {
    const [{ admin, hr }, { customerId }] = [await portal.theOperator(), await portal.aCustomer()];
    const job = jobNamed('forget-drop');
    const { attempts } = job;
    const full = Object.assign(new Error('No room for the payslip of Ana Conceição'), { code: 'ENOSPC' });
    const run = vi.spyOn(Object.assign(job, { attempts: 1 }), 'run').mockRejectedValue(full);
    onTestFinished(() => {
      run.mockRestore();
      job.attempts = attempts;
    });
    const dropIds = [newId(), newId()];
    for (const dropId of dropIds) await portal.within(customerId, (context) => enqueue(context, job, { dropId }));
    const failed = async () => (await admin.read(`/jobs?state=failed&customerId=${customerId}`)).items;
    await eventually(async () => (await failed()).length === 2);

    const [first, second] = await failed();
    expect(first).toMatchObject({
      title: 'Limpeza de envio em lote',
      customerName: 'Cliente de Teste',
      attempts: 1,
      failure: { cause: 'disk', code: 'ENOSPC' },
      can: { retry: true, dismiss: true },
    });
    expect(JSON.stringify(await failed())).not.toMatch(new RegExp(['Ana', ...dropIds].join('|')));
    expect((await admin.read('/me/waiting')).failedJobs).toBe(2);
    expect(
      (await admin.read(`/jobs?state=failed&limit=1&cursor=${(await admin.read('/jobs?state=failed&limit=1')).next}`))
        .items,
    ).toMatchObject([{ id: second.id }]);

    run.mockResolvedValue();
    await admin.ok('POST', `/jobs/${first.id}/retry`);
    await admin.ok('POST', `/jobs/${second.id}/dismissal`);

    await eventually(async () =>
      (await admin.read(`/jobs?customerId=${customerId}`)).items.every(({ name }) => name !== job.name),
    );
    expect(run).toHaveBeenCalledTimes(3);
    for (const { id } of [first, second])
      expect(await admin.post(`/jobs/${id}/retry`)).toMatchProblem(409, 'JOB_NOT_FAILED');
    expect(await admin.post(`/jobs/${newId()}/retry`)).toMatchProblem(404, 'NOT_FOUND');
    expect((await admin.read('/me/waiting')).failedJobs).toBe(0);
    const retries = async (client) => (await client.read('/audit-entries?action=job.retried')).items.length;
    expect([await retries(admin), await retries(hr)]).toEqual([1, 0]);
  });

  test("the ombudsman's round never tells which customer has a report", async () => {
    const { admin, customerId } = await portal.theOperator();
    const tomorrow = new Date(Date.now() + 86_400_000);
    await portal.within(customerId, (context) => enqueue(context, jobNamed('ombudsman-round'), {}, tomorrow));
    const rounds = async (query = '') =>
      (await admin.read(`/jobs?limit=200${query}`)).items.filter(({ name }) => name === 'ombudsman-round');
    expect(await rounds()).toEqual([]);

    await portal.within(customerId, ({ db }) =>
      db.execute("update pgboss.job set state = 'failed', completed_on = now() where name = 'ombudsman-round'"),
    );

    expect(await rounds()).toMatchObject([{ customerId: null, customerName: null }]);
    expect(await rounds(`&customerId=${customerId}`)).toEqual([]);
  });
});

test('planned work lists trials and the publications that still stand, in order, without their titles', async () => {
  const [{ admin }, { hr, company, customerId }] = [await portal.theOperator(), await portal.aCustomer()];
  const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
  const [soon, later] = [inHours(30), inHours(60)];
  const payroll = await importPayroll(hr, [aSlip(company, await aWorker(hr, company))]);
  await hr.ok('POST', `/imports/${payroll.id}/publish`, { at: later });
  await hr.ok('POST', `/announcements/${await aDraft(hr, { title: 'Férias coletivas' })}/publication`, {
    version: 1,
    at: soon,
  });
  const trial = await aTrial(admin);
  const planned = (query) => admin.read(`/planned-work?${query}`);
  const publications = `kind=publication&customerId=${customerId}`;

  const first = await planned(`${publications}&limit=1`);
  expect(first).toMatchObject({
    total: 2,
    items: [{ at: soon, detail: 'Comunicado', customerName: 'Cliente de Teste' }],
  });
  expect(await planned(`${publications}&cursor=${first.next}`)).toMatchObject({ items: [{ at: later }], next: null });
  expect((await planned('kind=trial-end')).items).toMatchObject([{ customerName: trial.name, overdue: false }]);
  expect(JSON.stringify(await planned(''))).not.toMatch(/Férias|folha\.csv/);

  await hr.ok('DELETE', `/imports/${payroll.id}/schedule`);
  expect((await planned(publications)).items).toMatchObject([{ at: soon }]);
});

test('the download log counts each user against the hourly limit, and forgets after 30 days', async () => {
  const [operator, { hr, company, customerId, signInAs }] = [await portal.theOperator(), await portal.aCustomer()];
  const { admin } = operator;
  const worker = await aWorker(hr, company, { name: 'Ana Conceição' });
  const [payslip, ana] = [await aPayslip(hr, company, worker), await signInAs(worker)];
  const users = async (query = '') => (await admin.read(`/download-log/users?customerId=${customerId}${query}`)).items;
  const spendAsHr = (times) =>
    portal.within(customerId, async (context) => {
      const acting = await onBehalfOf(context, hr.personId, 'RH');
      for (let done = 0; done < times; done++) await spend(acting, downloads, hr.personId);
    });

  await ana.read(`/payslips/${payslip.id}/pages`);
  await ana.read(`/payslips/${payslip.id}/pdf`);
  const link = await ana.ok('POST', `/deliveries/${payslip.id}/links`, { days: 1 });
  await portal.anonymous.ok('POST', '/download-links/opening', { token: tokenOf(link), password: link.password });
  await spendAsHr(50);
  expect(await hr.get(`/payslips/${payslip.id}/pdf`)).toMatchProblem(429, 'TOO_MANY_DOWNLOADS');

  expect(await users()).toMatchObject([
    { name: 'Helena do RH', role: 'RH', lastHour: 50, busiestHour: 50, hourlyLimit: 50 },
    { downloader: 'link', name: null, total: 1 },
    { name: 'Ana Conceição', role: 'EMPREGADO', lastHour: 2, busiestHour: 2 },
  ]);
  expect(await users('&reachedLimit=true')).toMatchObject([{ name: 'Helena do RH' }]);
  expect((await admin.read('/download-log/customers?search=teste')).items).toMatchObject([
    { id: customerId, users: 3, usersWhoReachedLimit: 1, lastHour: 53, total: 53 },
  ]);
  const archive = await anArchive(operator.hr, '/customer-exports');
  const zip = unzip(await operator.hr.read(`/customer-exports/${archive.id}/file`));
  expect(String(zip['tables/download_log.jsonl'])).toBe('');

  const inLog = (statement) => portal.within(operator.customerId, ({ db }) => db.execute(statement));
  await inLog("update download_log set at = at - interval '2 hours'");
  expect((await users())[0]).toMatchObject({ lastHour: 0, lastDay: 50, busiestHour: 50 });
  await inLog("update download_log set at = at - interval '30 days'");
  expect(await users()).toEqual([]);
  await ana.read(`/payslips/${payslip.id}/pdf`);
  expect((await inLog('select from download_log')).rowCount).toBe(44);
});
