import { refusalsFrom } from '../../../platform/server/refusal.ts';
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

export const totalLabel = text('Total', 'Total', 'Total');
export const decimalHours = text('{header} (horas decimais)', '{header} (decimal hours)', '{header} (horas decimales)');
export const between = text('{label}: {from} a {to}', '{label}: {from} to {to}', '{label}: {from} a {to}');

export const operatorWords = {
  is: text('{column}: {values}', '{column}: {values}', '{column}: {values}'),
  'is-not': text('{column}: exceto {values}', '{column}: except {values}', '{column}: excepto {values}'),
  contains: text('{column}: contém {values}', '{column}: contains {values}', '{column}: contiene {values}'),
  'at-least': text('{column}: a partir de {values}', '{column}: from {values}', '{column}: desde {values}'),
  'at-most': text('{column}: até {values}', '{column}: up to {values}', '{column}: hasta {values}'),
  blank: text('{column}: em branco', '{column}: blank', '{column}: en blanco'),
  filled: text('{column}: preenchido', '{column}: filled in', '{column}: con valor'),
};

export const refuse = refusalsFrom({
  START_AFTER_END: {
    status: 422,
    field: 'period.from',
    detail: text(
      'A data inicial não pode ser posterior à data final.',
      'The start date cannot be after the end date.',
      'La fecha inicial no puede ser posterior a la fecha final.',
    ),
  },
  UNKNOWN_COLUMN: {
    status: 422,
    detail: text(
      'A coluna "{column}" não existe nestes dados ou não está liberada para o seu perfil.',
      'The column "{column}" is not in this data, or is not open to your profile.',
      'La columna "{column}" no existe en estos datos o no está habilitada para su perfil.',
    ),
  },
  COLUMN_REPEATED: {
    status: 422,
    detail: text(
      'A coluna "{column}" aparece mais de uma vez.',
      'The column "{column}" appears more than once.',
      'La columna "{column}" aparece más de una vez.',
    ),
  },
  COLUMN_NOT_SHOWN: {
    status: 422,
    detail: text(
      'Para agrupar ou ordenar por "{column}", inclua essa coluna no relatório.',
      'To group or sort by "{column}", add that column to the report.',
      'Para agrupar u ordenar por "{column}", incluya esa columna en el informe.',
    ),
  },
  COLUMN_NOT_TOTALLED: {
    status: 422,
    detail: text(
      'A coluna "{column}" não pode ser totalizada. Agrupe também por ela ou retire-a.',
      'The column "{column}" cannot be totalled. Group by it too, or remove it.',
      'La columna "{column}" no se puede totalizar. Agrupe también por ella o quítela.',
    ),
  },
  INVALID_FILTER: {
    status: 422,
    detail: text(
      'Confira o filtro {number}: a condição ou o valor não serve para a coluna "{column}".',
      'Check filter {number}: its condition or value does not suit the column "{column}".',
      'Revise el filtro {number}: la condición o el valor no sirve para la columna "{column}".',
    ),
  },
});
