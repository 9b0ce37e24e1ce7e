import { Readable } from 'node:stream';
import { eq } from 'drizzle-orm';
import { type Outcomes, playBank } from '../../../formats/cnab/play-bank.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Call } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { companies } from '../../companies/server/tables.ts';
import { type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import { publishDemoImport, startImport } from '../../imports/server/index.ts';
import { payingAccountInput } from '../schemas.ts';
import { openRemittance } from './remittances.ts';
import { addPayingAccount } from './save-account.ts';

const address = { street: 'Rua do Exemplo', district: 'Centro', city: 'São Paulo', state: 'SP', zip: '01310100' };

const accounts = [
  {
    ...{ name: 'Itaú, folha da fábrica', bank: '341', agency: '0057', account: '12345-7', streetNumber: '100' },
    ...{
      wallet: '109',
      firstOurNumber: 1,
      lastOurNumber: 99_999,
      pixKeyType: 'email',
      pixKey: 'financeiro@example.com',
    },
  },
  {
    name: 'Bradesco, serviços',
    bank: '237',
    agency: '1234-5',
    account: '67890-1',
    streetNumber: '200',
    agreement: '445566',
  },
];

export async function fillPayingAccounts({ cast, hr }: DemoStage): Promise<void> {
  if (cast !== demoCustomers[0]) return;
  await hr.transaction(async (context) => {
    for (const [at, { taxId }] of cast.companies.entries()) {
      const [company] = await context.db
        .select({ id: companies.id })
        .from(companies)
        .where(ofCustomer(context, companies, eq(companies.taxId, taxId)));
      await addPayingAccount(context, found(company).id, payingAccountInput.parse({ ...address, ...accounts[at] }));
    }
  });
}

/** Downloads a remittance, plays the bank, and sends in and applies the return, as a person would. */
export async function applyDemoReturn(finance: Call, remittanceId: string, outcomes: Outcomes = {}): Promise<string> {
  const { name, bytes } = await finance.transaction((context) => openRemittance(context, remittanceId));
  const blob = await finance.services.blobs.put(Readable.from([playBank(bytes, outcomes)]));
  const file = { ...blob, name: name.replace('.REM', '.RET') };
  const id = await finance.transaction((context) => startImport(context, file, { kind: 'bank-return' }));
  await publishDemoImport(finance, id);
  return id;
}
