import type { ReactElement } from 'react';
import { formatBank } from '../../../rules/banking/bank-account.ts';
import { typedLineOf } from '../../../rules/banking/boleto.ts';
import type { Destination } from '../schemas.ts';

export function describeDestination({ bankNumber, agency, account, pixKey, barcode }: Destination): string {
  const numbers = [bankNumber && formatBank(bankNumber), [agency, account].filter(Boolean).join(' / ')];
  return barcode ? typedLineOf(barcode) : pixKey ? `Pix · ${pixKey}` : numbers.filter(Boolean).join(' · ');
}

export function DestinationText({ destination }: { destination: Destination }): ReactElement {
  return (
    <span className="tabular" style={{ overflowWrap: 'anywhere' }}>
      {describeDestination(destination) || '—'}
    </span>
  );
}
