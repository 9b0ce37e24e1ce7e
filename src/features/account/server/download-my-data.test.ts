import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { importFile, publish } from '../../../../test/client.ts';
import { aPayslip, aSlip, importPayroll, publishPayroll, publishSecond } from '../../../../test/payroll.ts';
import { payrollPdf } from '../../../../test/payroll-pdf.ts';
import { aPortal, password } from '../../../../test/portal.ts';
import { aWorker } from '../../../../test/workers.ts';

const portal = aPortal();

async function archiveOf(client) {
  const files = unzipSync(await client.read('/me/data-export'));
  const text = (name) => Buffer.from(files[name]).toString();
  const names = Object.keys(files).sort();
  return {
    names,
    text,
    json: (name) => JSON.parse(text(`${name}.json`)),
    pdfs: names.filter((name) => name.endsWith('.pdf')),
    words: names
      .filter((name) => !name.endsWith('.pdf'))
      .map(text)
      .join('\n'),
  };
}

async function anEmployee(details) {
  const customer = await portal.aCustomer();
  const worker = await aWorker(customer.hr, customer.company, details);
  return { ...customer, worker, client: await customer.signInAs(worker) };
}

describe('download my data', () => {
  test("holds the person's record, contracts, payslips and activity, and nothing of anyone else", async () => {
    const { hr, company, worker, client } = await anEmployee({ salary: 100_000, leaveType: 'maternity' });
    const colleague = await aWorker(hr, company, { name: 'Zuleica Colega' });
    await publishPayroll(hr, [aSlip(company, worker), aSlip(company, colleague)]);
    const [payslip] = (await client.read('/me/payslips')).items;
    await client.ok('PUT', '/me/race', { race: 'brown' });
    await client.ok('POST', `/payslips/${payslip.id}/confirmation`, { agrees: false, message: 'Faltam horas' });
    await hr.ok('POST', `/payslips/${payslip.id}/answer`, { message: 'Vamos conferir' });

    const { names, text, json, words } = await archiveOf(client);

    const pdf = 'holerite-2026-11-mensal.pdf';
    expect(names).toEqual([
      'LEIA-ME.txt',
      'account.json',
      'activity.json',
      'admissions.json',
      'announcements.json',
      'approvals.json',
      'association.json',
      'cards.json',
      'club.json',
      'conversations.json',
      'documents.json',
      `documents/${pdf}`,
      'downloads.json',
      'employment.json',
      'esocial.json',
      'hand-ins.json',
      'invoiced-months.json',
      'kits.json',
      'loan-payments.json',
      'loans.json',
      'member-benefits.json',
      'news.json',
      'notifications.json',
      'ombudsman.json',
      'payments.json',
      'payroll-deductions.json',
      'punch-receipts.json',
      'punches.json',
      'reports.json',
      'requests.json',
      'roles.json',
      'schedules.json',
      'signatures.json',
      'solution-requests.json',
      'support-requests.json',
      'time-adjustments.json',
      'timesheet-history.json',
      'timesheets.json',
      'unsent-attachments.json',
      'vacations.json',
      'worker-documents.json',
    ]);
    expect(text('LEIA-ME.txt')).toContain(`Os dados de ${worker.name}`);
    expect(text(`documents/${pdf}`)).toMatch(/^%PDF-/);
    expect(json('account')).toMatchObject({ cpf: worker.cpf, contacts: { email: worker.email } });
    expect(json('employment')).toMatchObject({
      record: { race: 'brown', raceDeclared: true },
      contracts: [{ company: { name: company.name }, leaveType: 'maternity', terms: [{ salary: 100_000 }] }],
    });
    const [document] = json('documents');
    expect(document).toMatchObject({ file: pdf, content: { body: { net: 270_000 } }, evidence: { intact: true } });
    expect(document.evidence.events.at(-2)).toMatchObject({ message: 'Faltam horas', ip: '127.0.0.1' });
    expect(document.evidence.events.at(-1)).toMatchObject({
      message: 'Vamos conferir',
      person: { name: 'Helena do RH' },
    });
    expect(document.evidence.events.at(-1)).not.toHaveProperty('ip');
    expect(json('notifications').notifications).toContainEqual(
      expect.objectContaining({ title: expect.stringContaining('RH') }),
    );
    expect(json('activity')[0]).toMatchObject({ action: 'personal-data.downloaded', own: true });
    for (const secret of [colleague.name, colleague.cpf, hr.cpf, '$argon2']) expect(words).not.toContain(secret);
    expect((await archiveOf(hr)).words).not.toContain(worker.name);
  });

  test('leaves out what is hidden, withdrawn or unpublished, even for someone who is there as HR', async () => {
    const { hr, company, worker, aStaffMember } = await anEmployee();
    const slip = (period, salary) => aSlip(company, worker, { period, salary });
    await publishPayroll(hr, [slip('2026-08', 300_000)]);
    await publishSecond(hr, [slip('2026-08', 310_000)], 'correction');
    await publishSecond(hr, [slip('2026-08', 50_000)], 'additional');
    const hidden = await aPayslip(hr, company, worker, { period: '2026-09' });
    await hr.ok('POST', '/payslips/visibility', { ids: [hidden.id], hidden: true });
    await hr.ok('POST', `/imports/${(await publishPayroll(hr, [slip('2026-10')])).id}/undo`);
    await importPayroll(hr, [slip('2026-11')]);
    await aPayslip(hr, company, await aWorker(hr, company));

    const { pdfs, json } = await archiveOf(await aStaffMember({ personId: worker.id }));

    expect(pdfs).toEqual(['-2', '-v2', ''].map((ending) => `documents/holerite-2026-08-mensal${ending}.pdf`));
    expect(json('documents').map(({ standing }) => standing)).toEqual(['superseded', 'current', 'current']);
  });

  test('serves a former worker, and staff with no contract in their language', async () => {
    const { hr, company, worker, client } = await anEmployee({ terminationDate: '2026-11-30' });
    await aPayslip(hr, company, worker);

    expect((await archiveOf(client)).pdfs).toHaveLength(1);
    const { text, json } = await archiveOf(hr.with({ 'accept-language': 'en-US' }));
    expect(text('README.txt')).toContain('holds about Helena do RH');
    expect([json('employment'), json('documents')]).toEqual([{ record: null, contracts: [] }, []]);
    expect(json('roles').grants).toMatchObject([{ role: 'RH', mainAdministrator: true }]);
  });

  test('names a PDF that cannot be made, and keeps the rest', async () => {
    const { hr, company, worker, client } = await anEmployee();
    await publish(hr, await importFile(hr, await payrollPdf([aSlip(company, worker, { period: '2026-10' })])));
    await aPayslip(hr, company, worker);
    await rm(join(portal.services.config.dataDir, 'files'), { recursive: true });

    const { pdfs, text, json } = await archiveOf(client);

    expect(pdfs).toEqual(['documents/holerite-2026-11-mensal.pdf']);
    expect(text('LEIA-ME.txt')).toMatch(/Não foi possível gerar.*\r\n- documents\/holerite-2026-10-mensal\.pdf/);
    expect(json('documents')).toHaveLength(2);
  });

  test('takes a recent password, and is given five times a day', async () => {
    const { worker, client } = await anEmployee();
    portal.advance(11);
    expect(await client.get('/me/data-export')).toMatchProblem(403, 'PASSWORD_REQUIRED');

    await client.ok('POST', '/sessions/current/proof', { currentPassword: password });
    for (let time = 0; time < 5; time += 1) await client.read('/me/data-export');
    expect(await client.get('/me/data-export')).toMatchProblem(429, 'TOO_MANY_DATA_EXPORTS');

    portal.advance(24 * 60);
    expect((await (await portal.signIn(worker.cpf)).get('/me/data-export')).status).toBe(200);
  });

  test('counts as one of the fifty downloads of an hour', async () => {
    const { hr, company, worker, client } = await anEmployee();
    await aPayslip(hr, company, worker, { period: '2026-10' });
    const { id } = await aPayslip(hr, company, worker);

    await client.read('/me/data-export');
    for (let time = 0; time < 49; time += 1) await client.ok('POST', `/payslips/${id}/email`);

    expect(await client.get(`/payslips/${id}/pdf`)).toMatchProblem(429, 'TOO_MANY_DOWNLOADS');
  });
});
