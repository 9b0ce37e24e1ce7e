import type { ReactElement } from 'react';
import { formatBank } from '../../../rules/banking/bank-account.ts';
import { typedLineOf } from '../../../rules/banking/boleto.ts';
import type { Destination } from '../schemas.ts';

export function DestinationText({ destination }: { destination: Destination }): ReactElement {
  const { bankNumber, agency, account, pixKey, barcode } = destination;
  const numbers = [bankNumber && formatBank(bankNumber), [agency, account].filter(Boolean).join(' / ')];
  const text = barcode ? typedLineOf(barcode) : pixKey ? `Pix · ${pixKey}` : numbers.filter(Boolean).join(' · ');
  return (
    <span className="tabular" style={{ overflowWrap: 'anywhere' }}>
      {text || '—'}
    </span>
  );
}
