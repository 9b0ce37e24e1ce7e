import { expect, test } from 'vitest';
import { eventually } from '../../../../test/client.ts';
import { aPayslip } from '../../../../test/payroll.ts';
import { aPortal } from '../../../../test/portal.ts';
import { reason, recover, remove, rowsOf } from '../../../../test/trash.ts';
import { aWorker } from '../../../../test/workers.ts';
import { readGraph } from './graph.ts';
import { purgeJob } from './purge.ts';

const portal = aPortal({ mail: false });
const day = 24 * 60;
const ask = async (statement, values) => (await portal.services.database.pool.query(statement, values)).rows;
const stateOf = async (hr, id) => (await hr.read(`/deletions/${id}`)).state;
const keptTables = async (customerId) =>
  new Set((await rowsOf(portal, customerId, ['deleted_rows'])).deleted_rows.map((row) => row.table_name));

const queuedFor = async (customerId) =>
  (
    await ask(
      "select data from pgboss.job where name = $1 and state = 'created' and data ->> 'customerId' = $2 order by start_after",
      [purgeJob.name, customerId],
    )
  ).map(({ data }) => data);

/** The queue goes by the real clock, so the test runs the earliest job itself. Gives HR, signed in again. */
async function daysLater({ customerId, hr }, days) {
  portal.advance(days * day);
  const [payload] = await queuedFor(customerId);
  await purgeJob.run(portal.services, payload);
  return portal.signIn(hr.cpf, 'RH');
}

test('on the 90th day it can be recovered; after it, it is refused, and purged with its login', async () => {
  const customer = await portal.aCustomer();
  const ana = await aWorker(customer.hr, customer.company);
  await customer.signInAs(ana);
  const [{ login_id: loginId }] = await ask('select login_id from login_links where person_id = $1', [ana.id]);
  const id = await remove(customer.hr, 'workers', ana.id);
  await remove(customer.hr, 'workers', (await aWorker(customer.hr, customer.company)).id);
  const { recoverableUntil } = await customer.hr.read(`/deletions/${id}`);
  expect(await queuedFor(customer.customerId)).toMatchObject([{ due: recoverableUntil }]);

  let hr = await daysLater(customer, 89.5);
  expect(await hr.read(`/deletions/${id}`)).toMatchObject({ daysLeft: 1, can: { recover: true } });

  portal.advance(day);
  hr = await portal.signIn(customer.hr.cpf, 'RH');
  expect(await recover(hr, id)).toMatchProblem(409, 'RECOVERY_EXPIRED');
  expect(await stateOf(hr, id)).toBe('expired');

  hr = await daysLater(customer, 0);
  expect(await hr.read(`/deletions/${id}`)).toMatchObject({ state: 'purged', title: ana.name, reason, records: [] });
  expect(JSON.stringify(await rowsOf(portal, customer.customerId, ['deletions', 'deleted_rows']))).not.toContain(
    ana.cpf.slice(0, 9),
  );
  expect(await keptTables(customer.customerId)).toEqual(new Set());
  expect(await ask('select from logins where id = $1', [loginId])).toEqual([]);
});

test('published documents are sealed with no end until a period is set, and purged when it has passed', async () => {
  const customer = await portal.aCustomer();
  const ana = await aWorker(customer.hr, customer.company);
  await aPayslip(customer.hr, customer.company, ana, { period: '2021-11' });
  await customer.signInAs(ana);
  const id = await remove(customer.hr, 'workers', ana.id);
  const lastYear = Number((await customer.hr.read(`/deletions/${id}`)).deletedAt.slice(0, 4)) + 5;

  let hr = await daysLater(customer, 91);
  expect(await hr.read(`/deletions/${id}`)).toMatchObject({ state: 'sealed', retainedUntil: null, records: [] });
  expect(await recover(hr, id)).toMatchProblem(409, 'RECOVERY_EXPIRED');
  const kept = await keptTables(customer.customerId);
  expect([kept.has('deliveries'), kept.has('contracts'), kept.has('login_links')]).toEqual([true, true, false]);

  expect(await hr.put('/retention', { years: 4 })).toMatchProblem(400, 'INVALID_INPUT');
  expect(await hr.ok('PUT', '/retention', { years: 5 })).toMatchObject({ years: 5, sealed: 1 });
  // The contract was in force when deleted, so the years count from then and not from the payslip.
  expect((await hr.read(`/deletions/${id}`)).retainedUntil).toBe(`${lastYear}-12-31`);
  const end = new Date(`${lastYear + 1}-01-01T03:00:00Z`);
  expect((await queuedFor(customer.customerId)).at(-1).due).toBe(end.toISOString());

  hr = await daysLater(customer, (end.getTime() - portal.now()) / (day * 60_000) - 0.01);
  expect(await stateOf(hr, id)).toBe('sealed');
  hr = await daysLater(customer, 0.02);
  expect(await stateOf(hr, id)).toBe('purged');
});

test('a legal hold stops all purging, and lifting the last one purges what is due, through the queue', async () => {
  const { customerId, hr, company, aStaffMember } = await portal.aCustomer();
  const id = await remove(hr, 'workers', (await aWorker(hr, company)).id);
  const holds = [await hr.ok('POST', '/legal-holds', { reason }), await hr.ok('POST', '/legal-holds', { reason })];
  const limited = await aStaffMember({ companyIds: [company.id] });
  await portal.within(customerId, ({ db }) =>
    db.execute("update deletions set recoverable_until = now() - interval '1 day'"),
  );

  expect(await limited.read('/retention')).toMatchObject({ holds: [], can: { edit: false } });
  for (const answer of [
    await limited.delete(`/legal-holds/${holds[0].id}`),
    await limited.put('/retention', { years: 5 }),
  ])
    expect(answer).toMatchProblem(403, 'RETENTION_LIMITED');
  await hr.ok('DELETE', `/legal-holds/${holds[0].id}`);
  await purgeJob.run(portal.services, (await queuedFor(customerId))[0]);
  expect(await stateOf(hr, id)).toBe('sealed');
  expect(await keptTables(customerId)).toContain('people');

  await hr.ok('DELETE', `/legal-holds/${holds[1].id}`);
  await eventually(async () => (await stateOf(hr, id)) === 'purged');
  expect(await keptTables(customerId)).toEqual(new Set());
});

test('every reference to a table that can be deleted has been thought about', async () => {
  const graph = await portal.within((await portal.aCustomer()).customerId, readGraph);
  const reached = new Set(['companies', 'people'].map((name) => graph.get(name)));
  for (const node of reached)
    for (const { from, rule } of node.incoming) if (rule === 'follows' || rule === 'sustains') reached.add(from);
  const references = [...reached].flatMap(({ incoming }) => incoming);

  const keyless = references.filter(({ from, rule }) => !from.key && rule !== 'holds' && rule !== 'vanishes');
  expect(
    keyless.map(({ from }) => from.name),
    'tables that need one key column',
  ).toEqual([]);
  // A new line here is a decision: see "Adding records to the trash" in docs/trash.md.
  expect(references.map(({ from, column, to, rule }) => `${from.name}.${column} ${rule} ${to.name}`).sort()).toEqual([
    'admission_files.item_id follows admission_items',
    'admission_items.admission_id follows admissions',
    'admissions.company_id follows companies',
    'admissions.contract_id follows contracts',
    'announcement_receipts.contract_id detaches contracts',
    'announcement_receipts.worker_id follows workers',
    'approval_events.approval_id follows approvals',
    'approval_flows.company_id follows companies',
    'approval_settings.id follows companies',
    'approvals.company_id follows companies',
    'approvals.contract_id follows contracts',
    'association_settings.company_id follows companies',
    'boletos.paying_account_id holds paying_accounts',
    'card_loads.company_id holds companies',
    'cards.company_id holds companies',
    'cards.contract_id detaches contracts',
    'clock_feeds.clock_id follows clocks',
    'clock_feeds.contract_id follows contracts',
    'clocks.company_id follows companies',
    'collecting_accounts.paying_account_id holds paying_accounts',
    'column_mappings.person_id follows people',
    'company_settings.id follows companies',
    'company_units.company_id follows companies',
    'contract_leaves.contract_id follows contracts',
    'contract_terms.allocation_id detaches company_units',
    'contract_terms.branch_id detaches company_units',
    'contract_terms.contract_id follows contracts',
    'contract_terms.taker_id detaches company_units',
    'contracts.company_id follows companies',
    'contracts.manager_id detaches people',
    'contracts.worker_id sustains workers',
    'conversation_attachments.entry_id follows conversation_entries',
    'conversation_entries.conversation_id follows conversations',
    'conversations.contract_id follows contracts',
    'conversations.owner_id detaches people',
    'deliveries.allocation_id detaches company_units',
    'deliveries.company_id follows companies',
    'deliveries.contract_id follows contracts',
    'deliveries.person_id holds people',
    'deliveries.taker_id detaches company_units',
    'delivery_attachments.delivery_id follows deliveries',
    'delivery_batches.published_by_id holds people',
    'download_links.delivery_id vanishes deliveries',
    'download_links.maker_id vanishes people',
    'esocial_events.person_id follows people',
    'esocial_withdrawals.delivery_id follows deliveries',
    'fees.company_id holds companies',
    'former_contacts.person_id follows people',
    'frozen_timesheets.id follows timesheets',
    'fundings.company_id holds companies',
    'hand_in_attachments.hand_in_id follows hand_ins',
    'hand_in_events.hand_in_id follows hand_ins',
    'hand_ins.company_id follows companies',
    'hand_ins.contract_id follows contracts',
    'hand_ins.document_id follows worker_documents',
    'hand_ins.worker_id follows workers',
    'holidays.company_id follows companies',
    'holidays.unit_id follows company_units',
    'hour_bank_entries.contract_id follows contracts',
    'imports.created_by_id holds people',
    'invitations.person_id vanishes people',
    'invoiced_workers.worker_id detaches workers',
    'kit_documents.company_id follows companies',
    'kit_documents.contract_id follows contracts',
    'kit_documents.document_id follows worker_documents',
    'kit_documents.worker_id follows workers',
    'kits.company_id follows companies',
    'ledger_accounts.company_id holds companies',
    'login_links.person_id follows people',
    'manager_changes.contract_id follows contracts',
    'named_balances.company_id follows companies',
    'news_receipts.person_id follows people',
    'notification_preferences.person_id follows people',
    'notifications.person_id follows people',
    'outgoing_messages.person_id vanishes people',
    'paying_accounts.company_id follows companies',
    'payment_batches.company_id follows companies',
    'payment_batches.paying_account_id follows paying_accounts',
    'payment_events.batch_id follows payment_batches',
    'payment_receipts.batch_id follows payment_batches',
    'payments.batch_id follows payment_batches',
    'pdf_layouts.person_id follows people',
    'punch_devices.company_id follows companies',
    'punch_devices.contract_id follows contracts',
    'punch_devices.unit_id detaches company_units',
    'punch_numbers.company_id follows companies',
    'punch_numbers.contract_id detaches contracts',
    'punch_pins.id follows contracts',
    'punch_receipts.company_id follows companies',
    'punch_receipts.contract_id follows contracts',
    'punch_sequences.id follows companies',
    'punches.contract_id follows contracts',
    'punching_settings.id follows companies',
    'push_subscriptions.person_id vanishes people',
    'refused_punches.company_id follows companies',
    'refused_punches.contract_id follows contracts',
    'refused_punches.device_id follows punch_devices',
    'remittances.paying_account_id holds paying_accounts',
    'request_attachments.request_id follows requests',
    'requests.company_id follows companies',
    'requests.contract_id follows contracts',
    'requests.id follows approvals',
    'requests.person_id holds people',
    'reseller_people.id follows people',
    'role_grants.person_id holds people',
    'saved_reports.person_id vanishes people',
    'schedule_assignments.contract_id follows contracts',
    'shift_changes.contract_id follows contracts',
    'signature_papers.request_id follows signature_requests',
    'signature_requests.company_id follows companies',
    'signature_requests.contract_id follows contracts',
    'signature_requests.worker_id follows workers',
    'signature_signers.person_id holds people',
    'signature_signers.request_id follows signature_requests',
    'stand_ins.person_id follows people',
    'stand_ins.stand_in_id follows people',
    'support_grants.granted_by_id follows people',
    'thirteenth_advances.contract_id follows contracts',
    'thirteenth_advances.request_id follows requests',
    'time_adjustment_attachments.adjustment_id follows time_adjustments',
    'time_adjustments.company_id follows companies',
    'time_adjustments.contract_id follows contracts',
    'time_adjustments.id follows approvals',
    'time_adjustments.person_id holds people',
    'time_closing_refusals.closing_id follows time_closings',
    'time_closing_refusals.timesheet_id vanishes timesheets',
    'time_closing_settings.id follows companies',
    'time_closings.company_id follows companies',
    'time_export_settings.id follows companies',
    'time_justifications.contract_id follows contracts',
    'time_justifications.request_id follows requests',
    'time_rule_versions.company_id follows companies',
    'timesheet_approvals.id follows approvals',
    'timesheet_approvals.timesheet_id follows timesheets',
    'timesheet_events.timesheet_id follows timesheets',
    'timesheet_messages.timesheet_id follows timesheet_threads',
    'timesheet_problems.timesheet_id vanishes timesheets',
    'timesheet_threads.id follows timesheets',
    'timesheets.company_id follows companies',
    'timesheets.contract_id follows contracts',
    'timesheets.person_id follows workers',
    'unit_supervisors.id follows company_units',
    'unit_supervisors.person_id follows people',
    'unlinked_punches.contract_id follows contracts',
    'unlinked_punches.number_id follows punch_numbers',
    'vacation_entries.contract_id follows contracts',
    'vacation_entries.vacation_id follows vacations',
    'vacation_openings.id follows contracts',
    'vacation_settings.id follows companies',
    'vacations.contract_id follows contracts',
    'vacations.request_id follows requests',
    'worker_document_files.document_id follows worker_documents',
    'worker_documents.allocation_id detaches company_units',
    'worker_documents.company_id follows companies',
    'worker_documents.contract_id follows contracts',
    'worker_documents.signature_request_id sustains signature_requests',
    'worker_documents.superseded_by_id detaches worker_documents',
    'worker_documents.taker_id detaches company_units',
    'worker_documents.worker_id follows workers',
    'workers.id sustains people',
  ]);
});
