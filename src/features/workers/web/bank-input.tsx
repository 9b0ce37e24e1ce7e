import { Autocomplete, type AutocompleteProps } from '@mantine/core';
import type { ReactElement } from 'react';

/** Few people know their bank's number. Any other bank can be typed. */
const bankNumbers = new Map([
  ['Banco do Brasil', '001'],
  ['Banco do Nordeste', '004'],
  ['Banrisul', '041'],
  ['Bradesco', '237'],
  ['BRB', '070'],
  ['C6 Bank', '336'],
  ['Caixa', '104'],
  ['Inter', '077'],
  ['Itaú', '341'],
  ['Mercado Pago', '323'],
  ['Nubank', '260'],
  ['PagBank', '290'],
  ['PicPay', '380'],
  ['Santander', '033'],
  ['Sicoob', '756'],
  ['Sicredi', '748'],
]);

/** A bank's name. `onNumber` gets a listed bank's number, and a blank once the name is no longer that bank's. */
export function BankInput({
  onNumber,
  ...input
}: AutocompleteProps & { onNumber: (number: string) => void }): ReactElement {
  function change(bank: string): void {
    const number = bankNumbers.get(bank);
    if (number || bankNumbers.has(input.value ?? '')) onNumber(number ?? '');
    input.onChange?.(bank);
  }
  return <Autocomplete {...input} data={[...bankNumbers.keys()]} onChange={change} />;
}
