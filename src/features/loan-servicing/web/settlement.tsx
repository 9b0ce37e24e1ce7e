import type { ReactElement } from 'react';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { AccountNotices } from './account-notices.tsx';
import { Paying } from './paying.tsx';
import { Receipts } from './receipts.tsx';

/** For a worker's own loan: how to pay it early or late, and what it has received. Empty until it is paid out. */
export function Settlement({ loanId }: { loanId: string }): ReactElement {
  const query = api.useQuery('get', '/api/v1/loan-accounts/{id}', { params: { path: { id: loanId } } });
  return (
    <Loaded query={query}>
      {(account) =>
        account.stage && (
          <>
            <AccountNotices account={account} />
            <Paying account={account} voice="own" />
            <Receipts account={account} />
          </>
        )
      }
    </Loaded>
  );
}
