import { fileURLToPath } from 'node:url';
import { startPortal } from '../src/app/portal.ts';
import { readConfig } from '../src/platform/server/config.ts';
import { inBackground, inCustomer } from '../src/platform/server/context.ts';
import { totalsOf } from '../src/rules/time/totals.ts';
import { importFile, publish } from '../test/client.ts';
import { anEmptyStore } from '../test/database.ts';
import { startCracha } from '../test/process.ts';
import { setUpStore } from '../test/setup.ts';
import { someone, workersCsv } from '../test/workers.ts';
import { median, secondsOf } from './measure.ts';

const months = `(select to_char(day, 'YYYY-MM') as period, day::date as first, (day + interval '1 month')::date - 1 as last
  from generate_series('2025-01-01'::date, '2025-12-01', '1 month') as day) as month`;
const inForce = 'c.admission_date <= month.last and coalesce(c.termination_date >= month.last, true)';
const ofYear = "period between '2025-01' and '2025-12'";
const published = `deliveries d join delivery_batches b on b.id = d.batch_id
  where d.kind = 'payslip' and d.standing = 'current' and b.published_at is not null and ${ofYear}`;
const someOf = (column, limit) => `(abs(hashtext(${column}::text)::bigint) % ${limit})::int`;

/** Written straight into the tables: a year of imports and punches would take far longer than what is measured. */
const history = [
  `update workers set sex = (array['female', 'male'])[1 + ${someOf('id', 2)}], disability = ${someOf('id', 23)} = 0,
    race = (array['white', 'black', 'brown', 'yellow', 'indigenous'])[1 + ${someOf('id', 5)}], race_declared_at = now()`,
  `update contracts set admission_date = '2025-01-01'::date + ${someOf('id', 365)} where ${someOf('worker_id', 10)} = 0`,
  `update contracts set termination_date = '2025-01-01'::date + ${someOf('id', 365)}, termination_reason = 'resignation'
    where ${someOf('worker_id', 10)} = 1`,
  `insert into contract_terms (customer_id, id, contract_id, valid_from, salary)
    select customer_id, gen_random_uuid(), id, '2025-05-01', 300000 + ${someOf('id', 400_000)} from contracts`,
  `insert into delivery_batches (customer_id, id, kind, published_at, published_by_id)
    select customer_id, gen_random_uuid(), 'payslip', now(), id from people limit 1`,
  `insert into deliveries (customer_id, id, batch_id, kind, contract_id, person_id, company_id, period, variant, sequence,
      version, original_id, standing, content, sha256, fingerprint, summary, state)
    select c.customer_id, gen_random_uuid(), b.id, 'payslip', c.id, c.worker_id, c.company_id, month.period, 'monthly', 1,
      1, gen_random_uuid(), 'current', repeat(md5(c.id::text), 30), '', '',
      jsonb_build_object('earnings', 300000 + ${someOf('c.id', 400_000)}, 'deductions', 0, 'net', 0, 'paymentDate', null),
      (array['unread', 'agreed', 'agreed', 'disputed'])[1 + ${someOf('c.id', 4)}]
    from ${months}, contracts c, delivery_batches b`,
  `insert into timesheets (customer_id, id, contract_id, company_id, person_id, period, first_day, last_day, stage, totals,
      has_bank, bank, lots, calculated_at)
    select c.customer_id, gen_random_uuid(), c.id, c.company_id, c.worker_id, month.period, month.first, month.last, 'open',
      '${JSON.stringify(totalsOf([]))}'::jsonb || jsonb_build_object('expected', 10560,
        'overtimeMinutes', ${someOf('c.id', 600)}, 'missing', ${someOf('c.id', 200)}, 'excused', ${someOf('c.id', 90)}),
      false, '{}', '[]', now()
    from ${months}, contracts c`,
  `insert into approvals (customer_id, id, kind, type, company_id, contract_id, person_id, requester_id, requester_role,
      state, version, steps, consents, told_ids, waiting_since, created_at)
    select customer_id, gen_random_uuid(), 'request', 'other', company_id, id, worker_id, worker_id, 'EMPREGADO',
      'finished', 2, '[]', '[]', '{}', now(), '2025-01-01 15:00Z'::timestamptz + ${someOf('id', 365)} * interval '1 day'
    from contracts`,
  `insert into approval_events (customer_id, id, approval_id, at, act, actor_id)
    select customer_id, gen_random_uuid(), id, created_at, 'filed', person_id from approvals
    union all
    select customer_id, gen_random_uuid(), id, created_at + interval '30 hours', 'finished', customer_id from approvals`,
  'analyze',
];

/** What one would type for each indicator: no scope, no hiding, no terms of the formula, no HTTP. */
const plainAggregates = {
  headcount: `select period, count(*) as figure from ${months} join contracts c on ${inForce} group by 1 order by 1`,
  turnover: `select period, (count(*) filter (where c.admission_date between month.first and month.last)
      + count(*) filter (where c.termination_date between month.first and month.last)) / 2.0
      / count(*) filter (where ${inForce})
    from ${months}, contracts c group by 1`,
  'payroll-cost': `select period, sum((summary ->> 'earnings')::bigint) as figure from ${published} group by 1 order by 1`,
  overtime: `select period, sum((totals ->> 'overtimeMinutes')::int) as figure from timesheets where ${ofYear}
    group by 1 order by 1`,
  absenteeism: `select period, sum((totals ->> 'missing')::int + (totals ->> 'excused')::int)::float8
    / sum((totals ->> 'expected')::int) from timesheets where ${ofYear} group by 1`,
  'confirmation-rate': `select period, avg((state = 'agreed')::int) from ${published} group by 1`,
  'time-to-answer': `select date_trunc('month', created_at), avg(at - created_at)
    from (select a.created_at, min(e.at) as at from approvals a join approval_events e on e.approval_id = a.id
      where e.act <> 'filed' group by a.id, a.created_at) as answered group by 1`,
  diversity: `select period, sex, race, disability, count(*)
    from ${months} join contracts c on ${inForce} join workers w on w.id = c.worker_id group by 1, 2, 3, 4`,
  'pay-gap': `select period, sex, race, avg(salary)
    from ${months} join contracts c on ${inForce} join workers w on w.id = c.worker_id
    join (select contract_id, salary, valid_from, lead(valid_from) over (partition by contract_id order by valid_from) as next
      from contract_terms) as t on t.contract_id = c.id and t.valid_from <= month.last and coalesce(t.next > month.last, true)
    group by 1, 2, 3`,
};

async function withWorkers(store, count) {
  const cracha = await startCracha(store.settings);
  try {
    const { hr, hrAt, company } = await setUpStore(cracha);
    const workers = Array.from({ length: count }, () => someone({ salary: '3000,00' }));
    await publish(hr, await importFile(hr, workersCsv(company, workers)));
    return { hrAt, customerId: (await hr.read('/me')).customer.id };
  } finally {
    await cracha.stop();
  }
}

/** The portal runs in this process, which is the only way for plain SQL to reach the embedded database. */
export async function benchIndicators({ workers, rounds, postgres }) {
  const store = await anEmptyStore({ postgres });
  let portal;
  try {
    const { hrAt, customerId } = await withWorkers(store, workers);
    portal = await startPortal(readConfig(store.settings, false));
    const hr = hrAt(portal.url);
    const run = (query) =>
      inCustomer(inBackground(portal.services), customerId, async ({ db }) => (await db.execute(query)).rows);
    for (const statement of history) await run(statement);

    const readAll = () => hr.read('/indicators?months=12&until=2025-12');
    const { items } = await readAll();
    if (items.some(({ overall }) => Object.values(overall).includes(null))) throw new Error('An indicator is empty');
    for (const [id, measure] of [
      ['headcount', 'headcount'],
      ['payroll-cost', 'earnings'],
      ['overtime', 'overtime'],
    ]) {
      const ours = items.find((item) => item.id === id).months.map(({ values }) => values[measure]);
      const plain = (await run(plainAggregates[id])).map(({ figure }) => figure);
      if (String(ours) !== String(plain)) throw new Error(`${id} is ${ours}, and plain SQL gives ${plain}`);
    }

    const [ours, plain] = [[], Object.fromEntries(Object.keys(plainAggregates).map((id) => [id, []]))];
    for (let round = 0; round < rounds; round++) {
      ours.push(await secondsOf(readAll));
      for (const [id, query] of Object.entries(plainAggregates)) plain[id].push(await secondsOf(() => run(query)));
    }
    const baseline = Object.values(plain).reduce((sum, times) => sum + median(times), 0);
    const met = median(ours) <= baseline;
    const ms = (seconds) => `${Math.round(seconds * 1000)} ms`;
    const each = Object.entries(plain).map(([id, times]) => `    ${id.padEnd(26)}${ms(median(times))}`);
    console.log(`
Twelve months of indicators for ${workers} workers, on ${postgres ? 'PostgreSQL' : 'the embedded database'}; median of ${rounds}
  GET /indicators, all nine   ${ms(median(ours))}
  Nine plain SQL aggregates   ${ms(baseline)}
${each.join('\n')}
  No longer than the aggregates: ${met ? 'met' : 'MISSED'}`);
    return met;
  } finally {
    await portal?.stop();
    await store.remove();
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const met = await benchIndicators({ workers: 5000, rounds: 5, postgres: Boolean(process.env.TEST_DATABASE_URL) });
  process.exitCode = met ? 0 : 1;
}
