import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { importFile, publish } from '../../../../test/client.ts';
import { reviewOf } from '../../../../test/payroll.ts';
import { everythingInside, hasPdfTools } from '../../../../test/pdf-tools.ts';
import { aPortal } from '../../../../test/portal.ts';

const folder = resolve(import.meta.dirname, '../../../../../shared/samples/month');
if (!existsSync(folder))
  console.warn('../shared/samples/month is absent: the tests that import its files are skipped.');

describe.skipIf(!existsSync(folder))('the sample month', () => {
  const portal = aPortal({ mail: false });
  let hr;
  const send = (name) => importFile(hr, readFileSync(resolve(folder, name)), {}, name);

  beforeAll(async () => {
    ({ hr } = await portal.aCustomer());
    for (const taxId of ['11.222.333/0001-81', '12.ABC.345/01DE-35'])
      await hr.ok('POST', '/companies', { name: taxId, taxId });
    await publish(hr, await send('trabalhadores.xlsx'));
  });

  test.each([
    ['folha-itens.csv', 0],
    ['folha-colunas.xlsx', 0],
    ['folha-sem-cpf.pdf', 1],
    ['folha-com-cpf.pdf', 1],
    ['folha-recursos-comuns.pdf', 1],
    ['folha-dois-por-pagina.pdf', 0],
  ])('%s has 41 payslips ready and %i held, and nobody is missing', async (name, held) => {
    const source = await send(name);

    expect(source.counts).toMatchObject({ ready: 41, held, unchanged: 0, rejected: 0 });
    const unclear = (await reviewOf(hr, source)).filter(({ state }) => state === 'held');
    expect(unclear).toMatchObject(held ? [{ reason: { code: 'UNKNOWN_WORKER' }, pages: [36] }] : []);
    expect((await hr.read(`/imports/${source.id}/missing-workers`)).total).toBe(0);
  });

  test.skipIf(!hasPdfTools)('each PDF delivered from shared resources holds its own pages and no other', async () => {
    const source = await send('folha-recursos-comuns.pdf');
    const ready = (await reviewOf(hr, source)).filter(({ state }) => state === 'ready');
    await publish(hr, source);

    for (const payslip of (await hr.read('/payslips?limit=200')).items) {
      const marks = everythingInside(await hr.read(`/payslips/${payslip.id}/pdf`)).matchAll(/SOURCE-PAGE-(\d+)/g);
      expect([...new Set([...marks].map((mark) => Number(mark[1])))]).toEqual(
        ready.find(({ to }) => to.contractId === payslip.contractId).pages,
      );
    }
    expect(ready).toHaveLength(41);
  });
});
