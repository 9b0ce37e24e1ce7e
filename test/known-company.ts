import { anyHr, ask, setFlow } from './approvals.ts';
import { importBenefits } from './benefits.ts';
import { publish } from './client.ts';
import { aCpf } from './numbers.ts';
import { aSlip, publishPayroll, publishSecond } from './payroll.ts';
import { punchDays } from './punches.ts';
import { onSchedule, withTimeRules } from './schedules.ts';
import { aBank, listedTimesheet } from './timesheets.ts';

/** Sets the portal's clock, until the end of the test. */
export const goTo = (portal, instant) => portal.advance((Date.parse(instant) - portal.now()) / 60_000);

/** A day on which all of the story has happened. */
export const knownToday = '2026-11-16T12:00:00-03:00';

async function hire(hr, company, [name, sex, race, admissionDate, allocation, salary], managerId) {
  const cpf = aCpf();
  const registration = name.slice(0, 1);
  const contract = { companyId: company.id, registration, admissionDate, allocation, salary, managerId };
  const { id, contracts } = await hr.ok('POST', '/workers', { name, cpf, sex, race, contract });
  return { id, name, cpf, registration, contractId: contracts[0].id };
}

/**
 * Ana manages Bruno and Carla. Carla joins on 1 October, Elisa moves from Alfa to Beta on the 11th, and Davi resigns on
 * the 20th. So Alfa has 4 people on 30 September and 3 on 31 October; Beta has 1, and then 2.
 */
async function staff({ hr, aStaffMember }, alfa, beta) {
  const ana = await hire(hr, alfa, ['Ana Alves', 'female', 'white', '2020-03-02', 'Escritório', 6000_00]);
  const manager = await aStaffMember({ role: 'GESTOR', personId: ana.id });
  const bruno = await hire(hr, alfa, ['Bruno Braga', 'male', 'brown', '2025-01-06', 'Obra', 3000_00], ana.id);
  const carla = await hire(hr, alfa, ['Carla Costa', 'female', 'black', '2026-10-01', 'Obra', 2000_00], ana.id);
  const davi = await hire(hr, alfa, ['Davi Dias', 'male', 'white', '2024-02-01', 'Escritório', 4000_00]);
  const elisa = await hire(hr, alfa, ['Elisa Esteves', 'female', 'brown', '2025-03-03', 'Obra', 3000_00]);
  const fabio = await hire(hr, beta, ['Fábio Faria', 'male', 'black', '2025-05-05', 'Loja', 9000_00]);
  await hr.ok('PUT', `/contracts/${davi.contractId}/termination`, { day: '2026-10-20', reason: 'resignation' });
  const transfer = { day: '2026-10-11', companyId: beta.id, allocation: 'Loja', registration: 'E2' };
  const moved = await hr.ok('POST', `/contracts/${elisa.contractId}/transfers`, transfer);
  const elisaAtBeta = { ...elisa, contractId: moved.id, registration: 'E2' };
  return { manager, ana, bruno, carla, davi, elisa, elisaAtBeta, fabio };
}

/**
 * Each payslip has a salary (item 1) and a tenth of it as INSS (998). Earnings, in reais:
 *
 *              Ana    Bruno        Carla  Davi   Elisa  Alfa     Elisa  Fábio  Beta
 *   September  6.000  3.000               4.000  3.000  16.000          9.000   9.000
 *   October    6.000  3.000 + 300  2.000  2.600  1.000  14.900   2.000  9.000  11.000
 *
 * Bruno's 300 of overtime (item 50) came in a correction. He agrees with September's and disputes October's; nobody
 * else answers. November's meal vouchers: Ana 700 (70 her share), Bruno 500 (50), Fábio 900 (90).
 */
async function pay({ hr, alfa, beta, ana, bruno, carla, davi, elisa, elisaAtBeta, fabio, asBruno }) {
  const month = (period, rows) =>
    rows.map(([company, worker, reais]) => aSlip(company, worker, { period, salary: reais * 100 }));
  const always = [
    [alfa, ana, 6000],
    [alfa, bruno, 3000],
    [beta, fabio, 9000],
  ];
  await publishPayroll(hr, month('2026-09', [...always, [alfa, davi, 4000], [alfa, elisa, 3000]]));
  await publishPayroll(
    hr,
    month('2026-10', [
      ...always,
      [alfa, carla, 2000],
      [alfa, davi, 2600],
      [alfa, elisa, 1000],
      [beta, elisaAtBeta, 2000],
    ]),
  );
  const corrected = aSlip(alfa, bruno, { period: '2026-10' });
  corrected.items.push({ code: '50', description: 'HORAS EXTRAS', earning: 300_00 });
  await publishSecond(hr, [corrected], 'correction');

  const answers = { '2026-09': { agrees: true }, '2026-10': { agrees: false, message: 'Faltam horas extras.' } };
  for (const { id, period } of (await asBruno.read('/me/payslips')).items) {
    await asBruno.ok('POST', `/payslips/${id}/confirmation`, answers[period]);
  }

  const voucher = (worker, amount, share) => [worker, 'Vale-refeição', amount, share];
  await publish(
    hr,
    await importBenefits(hr, alfa, [voucher(ana, '700,00', '70,00'), voucher(bruno, '500,00', '50,00')]),
  );
  await publish(hr, await importBenefits(hr, beta, [voucher(fabio, '900,00', '90,00')]));
}

/**
 * Three people are on the clock, from 5 to 9 October only: 2.400 minutes each. Bruno works 180 extra and misses a day
 * (480). Davi works 60 extra. Fábio's 90 extra go to Beta's bank of hours, and he misses a day too.
 */
async function clock({ hr, beta, bruno, davi, fabio }) {
  await withTimeRules(hr, beta.id, { bank: aBank });
  const leavingAt = [
    [bruno, ['18:00', '19:00', null, '17:00', '17:00']],
    [davi, ['18:00', '17:00', '17:00', '17:00', '17:00']],
    [fabio, ['18:00', '17:30', '17:00', '17:00', null]],
  ];
  const contractIds = leavingAt.map(([{ contractId }]) => contractId);
  await onSchedule(hr, contractIds, { validFrom: '2026-10-05' });
  await hr.ok('POST', '/schedule-assignments', { scheduleId: null, contractIds, validFrom: '2026-10-10' });
  for (const [worker, exits] of leavingAt)
    for (const exit of new Set(exits.filter(Boolean))) {
      const days = exits.flatMap((one, at) => (one === exit ? [`2026-10-0${5 + at}`] : []));
      await punchDays(hr, worker, days, ['08:00', '12:00', '13:00', exit]);
    }
  for (const contractId of contractIds) await listedTimesheet(hr, contractId, '2026-10');
}

/** Three requests for a benefit, on 5 October. Bruno's first is finished in 48 hours, Fábio's in 96; Bruno's second waits. */
async function requests(portal, { hr, asBruno, asFabio }) {
  const now = new Date(portal.now()).toISOString();
  await setFlow(hr, [anyHr]);
  goTo(portal, '2026-10-05T10:00:00-03:00');
  const [brunos, fabios] = [await ask(asBruno), await ask(asFabio), await ask(asBruno)];
  for (const [{ id, version }, day] of [
    [brunos, '2026-10-07'],
    [fabios, '2026-10-09'],
  ]) {
    goTo(portal, `${day}T10:00:00-03:00`);
    const approved = await hr.ok('POST', `/requests/${id}/approval`, { version });
    if (approved.state !== 'finished') await hr.ok('POST', `/requests/${id}/finishing`, { version: approved.version });
  }
  goTo(portal, now);
}

/**
 * A customer small enough to add up by hand, with two companies. `hr` reaches both, `alfaHr` only Alfa, and `manager`
 * is Ana. Only she, Bruno (`asBruno`) and Fábio (`asFabio`) have ever signed in. Its dates are fixed: for a figure that
 * depends on today, call `goTo(portal, knownToday)`.
 */
export async function aKnownCompany(portal) {
  const customer = await portal.aCustomer();
  const [alfa, beta] = [await customer.aCompany('Alfa'), await customer.aCompany('Beta')];
  const people = await staff(customer, alfa, beta);
  const known = {
    ...{ ...customer, ...people, alfa, beta },
    alfaHr: await customer.aStaffMember({ companyIds: [alfa.id] }),
    asBruno: await customer.signInAs(people.bruno),
    asFabio: await customer.signInAs(people.fabio),
  };
  await pay(known);
  await clock(known);
  await requests(portal, known);
  return known;
}
