import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { aPortal } from '../../../../test/portal.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { verbatim } from '../../../rules/language.ts';
import { balancesOf, moving, openAccounts, post, postMany, reverse, statementOf } from './index.ts';

const portal = aPortal({ mail: false });
let customerId;
beforeAll(async () => {
  ({ customerId } = await portal.aCustomer());
});

const within = (work) => portal.within(customerId, work);
const run = (statement) => within(({ db }) => db.execute(statement));
const move = (amount, from, to, key = newId()) => ({
  key,
  kind: 'test',
  description: verbatim('Teste'),
  entries: moving(amount, from, to),
});
const posting = (...given) => within((context) => post(context, move(...given)));

/** The first is unguarded. */
async function accounts(count) {
  const wanted = Array.from({ length: count }, (_, at) => ({
    kind: 'test',
    ownerId: newId(),
    companyId: null,
    name: `Conta ${at}`,
    guarded: at > 0,
  }));
  return (await within((context) => openAccounts(context, wanted))).map(({ id }) => id);
}

async function balances(ids) {
  const found = await within((context) => balancesOf(context, ids));
  return ids.map((id) => found.get(id));
}

async function expectSoundBooks() {
  const { rows } = await run(`
    select (select coalesce(sum(balance), 0) from ledger_accounts)::int as total,
      (select count(*) from ledger_accounts where guarded and balance < 0)::int as overdrawn,
      (select count(*) from (
        select from (select account_id, amount from ledger_entries union all select id, -balance from ledger_accounts) sides
        group by account_id having sum(amount) <> 0) wrong)::int as astray`);
  expect(rows).toEqual([{ total: 0, overdrawn: 0, astray: 0 }]);
}

test('after any sequence of postings, repeats and reversals, the ledger sums to zero and nothing guarded is negative', async () => {
  const step = fc.record({
    act: fc.constantFrom('move', 'move', 'move', 'repeat', 'reverse'),
    ...{
      from: fc.nat(3),
      hop: fc.integer({ min: 1, max: 3 }),
      amount: fc.integer({ min: 1, max: 100 }),
      pick: fc.nat(),
    },
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 16 }), async (steps) => {
    const ids = await accounts(4);
    const model = [0, 0, 0, 0];
    const made = [];
    async function attempt({ from, to, amount }, act) {
      if (from > 0 && model[from] < amount) {
        await expect(act()).rejects.toMatchObject({ code: 'INSUFFICIENT_BALANCE' });
        return null;
      }
      model[from] -= amount;
      model[to] += amount;
      return act();
    }
    for (const { act, from, hop, amount, pick } of [{ act: 'move', from: 0, hop: 1, amount: 150 }, ...steps]) {
      const old = made[pick % made.length];
      if (act === 'move') {
        const moved = { from, to: (from + hop) % 4, amount, key: newId() };
        const posted = await attempt(moved, () => posting(amount, ids[from], ids[moved.to], moved.key));
        if (posted) made.push({ ...moved, id: posted.id });
      } else if (act === 'repeat') {
        expect(await posting(old.amount, ids[old.from], ids[old.to], old.key)).toEqual({ id: old.id, isNew: false });
      } else {
        const undo = () => within((context) => reverse(context, old.id, 'Engano'));
        if (old.reversed) expect((await undo()).isNew).toBe(false);
        else old.reversed = await attempt({ from: old.to, to: old.from, amount: old.amount }, undo);
      }
    }
    expect(await balances(ids)).toEqual(model);
    await expectSoundBooks();
  });
  await fc.assert(property, { seed: 8, numRuns: 12 });
});

test('used at once, a balance is spent only as far as it goes, a key posts once, and opposite moves both finish', async () => {
  const [world, source, one, other] = await accounts(4);
  await Promise.all(Array.from({ length: 5 }, () => posting(1000, world, source, `once:${source}`)));
  const spent = await Promise.allSettled(
    Array.from({ length: 12 }, (_, at) => posting(250, source, at % 2 ? one : other)),
  );

  expect(spent.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(8).fill('INSUFFICIENT_BALANCE'));
  await posting(100, world, source);
  await Promise.all(
    Array.from({ length: 8 }, (_, at) => (at % 2 ? posting(10, world, source) : posting(10, source, world))),
  );
  expect(await balances([world, source])).toEqual([-1100, 100]);
  await expect(posting(999, world, source, `once:${source}`)).rejects.toMatchObject({ code: 'KEY_REUSED' });
  await expectSoundBooks();
});

test('the database itself keeps the books', async () => {
  const [world, guarded] = await accounts(2);
  const { id } = await posting(100, world, guarded);
  const head = (
    fresh,
  ) => `insert into ledger_transactions (customer_id, id, key, kind, description, entry_count, at, day)
    values ('${customerId}', '${fresh}', '${fresh}', 'test', '{}', 2, now(), '2020-01-01');`;
  const entries = (
    transactionId,
    rows,
  ) => `insert into ledger_entries (customer_id, id, transaction_id, account_id, sequence, amount, balance)
    values ${rows.map(([account, amount, balance]) => `('${customerId}', '${newId()}', '${transactionId}', '${account}', 2, ${amount}, ${balance})`)}`;
  const whole = (rows, fresh = newId()) => head(fresh) + entries(fresh, rows);

  for (const [statement, message] of [
    ['update ledger_entries set amount = 1', /not allowed/],
    ['delete from ledger_entries', /not allowed/],
    [`update ledger_transactions set key = 'x' where id = '${id}'`, /not allowed/],
    ['update ledger_accounts set balance = 5', /not allowed/],
    ['update ledger_accounts set guarded = false', /not allowed/],
    [head(newId()), /has entries/],
    [
      whole([
        [world, -5, -105],
        [guarded, 6, 106],
      ]),
      /sum to zero/,
    ],
    [
      whole([
        [world, -5, -105],
        [guarded, 5, 500],
      ]),
      /follows from/,
    ],
    [
      whole([
        [world, 101, 1],
        [guarded, -101, -1],
      ]),
      /overdraws/,
    ],
  ])
    expect(
      await run(statement).then(
        () => 'accepted',
        (error) => (error.cause ?? error).message,
      ),
    ).toMatch(message);
  expect(await balances([world, guarded])).toEqual([-100, 100]);
});

test('many loads post together or not at all', async () => {
  const [world, source, ...cards] = await accounts(52);
  const loads = cards.map((card) => move(100, source, card));
  await posting(4000, world, source);

  const refusal = await within((context) => postMany(context, loads)).catch((error) => error);
  expect(refusal.values).toEqual({
    name: 'Conta 1',
    balance: expect.stringContaining('40,00'),
    missing: expect.stringContaining('10,00'),
  });
  await posting(1000, world, source);
  await within((context) => postMany(context, loads));

  expect(await balances([source, cards[0], cards.at(-1)])).toEqual([0, 100, 100]);
  const { items } = await within((context) => statementOf(context, source, { limit: 2 }));
  expect(items).toMatchObject([
    { amount: -100, balance: 0 },
    { amount: -100, balance: 100 },
  ]);
  await expectSoundBooks();
});
