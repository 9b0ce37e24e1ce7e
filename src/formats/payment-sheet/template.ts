import type { Readable } from 'node:stream';
import { type Language, text } from '../../rules/language.ts';
import { type ExportColumn, writeXlsx } from '../table/write-xlsx.ts';
import { paymentColumns } from './columns.ts';

export function writePaymentTemplate(language: Language): Readable {
  const columns = paymentColumns
    .filter(({ id }) => id !== 'accountDigit')
    .map(
      ({ id, name }): ExportColumn => ({
        header: name[language],
        type: id === 'amount' ? 'money' : 'text',
        ...(['name', 'description', 'pixKey'].includes(id) && { width: 36 }),
      }),
    );
  return writeXlsx([{ name: text('Pagamentos', 'Payments', 'Pagos')[language], columns, rows: [] }]);
}
