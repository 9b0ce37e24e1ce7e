import { issueRemittance } from '../../src/features/banking/server/index.ts';
import { accountFields, aPayingAccount, remittanceBytes, sendReturn } from '../banking.ts';
import { anOrder, aReturnFor } from '../cnab.ts';

export async function furnish({ customerId, hr, company }, portal) {
  const account = await aPayingAccount(hr, company);
  const remittance = await portal.within(customerId, (context) =>
    issueRemittance(context, account, { service: 'payment', orders: [anOrder('SAMPLE1')] }),
  );
  const answer = await sendReturn(hr, aReturnFor(await remittanceBytes(hr, remittance)));
  return {
    ids: { '/paying-accounts/': account.id, '/remittances/': remittance.id, '/bank-returns/': answer.id },
    bodies: { 'PUT /paying-accounts/:id': accountFields() },
  };
}
