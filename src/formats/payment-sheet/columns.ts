import { text } from '../../rules/language.ts';
import type { ColumnTarget } from '../column-targets.ts';

/** A row for each payment. Without bank data, a worker is paid where their record says. */
export const paymentColumns = [
  { id: 'cpf', name: text('CPF', 'CPF', 'CPF'), required: true },
  { id: 'name', name: text('Nome', 'Name', 'Nombre') },
  { id: 'amount', name: text('Valor', 'Amount', 'Importe'), required: true },
  { id: 'description', name: text('Descrição', 'Description', 'Descripción') },
  { id: 'bankNumber', name: text('Banco', 'Bank', 'Banco') },
  { id: 'agency', name: text('Agência', 'Agency', 'Agencia') },
  { id: 'account', name: text('Conta', 'Account', 'Cuenta') },
  { id: 'accountDigit', name: text('Dígito da conta', 'Account digit', 'Dígito de la cuenta') },
  { id: 'accountType', name: text('Tipo de conta', 'Account type', 'Tipo de cuenta') },
  { id: 'pixKey', name: text('Chave Pix', 'Pix key', 'Clave Pix') },
  { id: 'pixKeyType', name: text('Tipo de chave Pix', 'Pix key type', 'Tipo de clave Pix') },
] satisfies ColumnTarget[];
