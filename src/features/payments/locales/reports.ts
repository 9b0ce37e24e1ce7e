import { type Text, text } from '../../../rules/language.ts';
import type { Method, Purpose } from '../schemas.ts';

export const methodNames: Record<Method, Text> = {
  account: text('Crédito em conta', 'Credit to account', 'Crédito en cuenta'),
  'salary-card': text('Cartão salário', 'Salary card', 'Tarjeta de sueldo'),
  ted: text('TED', 'TED', 'TED'),
  pix: text('Pix', 'Pix', 'Pix'),
  boleto: text('Boleto', 'Boleto', 'Boleto'),
  elsewhere: text('Fora do portal', 'Outside the portal', 'Fuera del portal'),
};

export const purposeNames: Record<Purpose, Text> = {
  salary: text('Salários', 'Salaries', 'Salarios'),
  benefit: text('Benefícios', 'Benefits', 'Beneficios'),
  supplier: text('Fornecedores', 'Suppliers', 'Proveedores'),
  other: text('Outros', 'Others', 'Otros'),
};
