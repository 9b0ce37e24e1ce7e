import { playBank } from '../src/formats/cnab/play-bank.ts';
import { readBankReturn } from '../src/formats/cnab/read-return.ts';

/** The bank's answer to a remittance: all paid, but for `{ [reference]: 'RJAN', '*': 'BD' }` or `(reference, at) => codes`. */
export const aReturnFor = playBank;

export const readReturn = (bytes) => readBankReturn(Buffer.from(bytes).toString('latin1'));

/** What a remittance orders, in file order: each `reference`, `amount` and `name`. */
export const ordersIn = (remittance) => readReturn(playBank(remittance)).records;

export const linesOf = (bytes) => Buffer.from(bytes).toString('latin1').split('\r\n').slice(0, -1);

export const address = { street: 'Av Paulista', streetNumber: '1000', city: 'São Paulo', state: 'SP', zip: '01310100' };

export const itauPayer = {
  ...{ bank: '341', agency: '0057', agencyDigit: null, account: '12345', accountDigit: '7' },
  ...{ holderName: 'Empresa Exemplo Ltda', holderTaxId: '11222333000181', ...address },
  ...{ agreement: null, layoutVersion: '080', transferType: '98' },
};

export const febrabanPayer = { ...itauPayer, bank: '237', agencyDigit: '4', agreement: '445566', layoutVersion: '091' };

export const anOrder = (reference, fields = {}) => ({
  ...{ reference, amount: 325_075, date: '2027-01-07', purpose: 'salary', method: 'account' },
  payee: { name: 'Maria de Teste', taxId: '52998224725' },
  account: { bank: '341', agency: '0057', agencyDigit: null, account: '72192', accountDigit: '0' },
  ...fields,
});

export const aTitle = (reference, fields = {}) => ({
  ...{ instruction: 'register', reference, wallet: '109', ourNumber: 3, documentNumber: 'FAT-1', amount: 149_990 },
  ...{ issuedOn: '2027-01-04', dueDate: '2027-01-10' },
  payer: { name: 'Pessoa de Teste', taxId: '52998224725', ...address, district: 'Bela Vista' },
  ...fields,
});
