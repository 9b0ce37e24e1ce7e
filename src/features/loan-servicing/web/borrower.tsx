import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Account } from '../schemas.ts';

export function Borrower({
  code,
  memberName,
  companyName,
}: Pick<Account, 'code' | 'memberName' | 'companyName'>): ReactElement {
  return (
    <>
      {memberName}
      <Text span display="block" size="xs" c="dimmed">
        {code} · {companyName}
      </Text>
    </>
  );
}
