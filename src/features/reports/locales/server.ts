import { text } from '../../../rules/language.ts';

export const issued = text(
  '{customer} · emitido por {name} em {at} (horário de Brasília)',
  '{customer} · issued by {name} on {at} (Brasília time)',
  '{customer} · emitido por {name} el {at} (hora de Brasilia)',
);
export const pageNumber = text('Página {page}', 'Page {page}', 'Página {page}');
export const rowCount = text('Total de linhas: {rows}', 'Total rows: {rows}', 'Total de filas: {rows}');

export const acts = {
  'report.exported': text('Exportou um relatório', 'Exported a report', 'Exportó un informe'),
};

export const yesOrNo = { true: text('Sim', 'Yes', 'Sí'), false: text('Não', 'No', 'No') };

export const commonHeaders = {
  company: text('Empresa', 'Company', 'Empresa'),
  worker: text('Trabalhador', 'Worker', 'Trabajador'),
  cpf: text('CPF', 'CPF', 'CPF'),
  registration: text('Matrícula', 'Registration', 'Matrícula'),
  month: text('Competência', 'Month', 'Período'),
  state: text('Situação', 'State', 'Estado'),
  amount: text('Valor', 'Amount', 'Importe'),
  count: text('Quantidade', 'Count', 'Cantidad'),
};
