import { type Text, text } from '../rules/language.ts';
import { bankNames } from './bank-sheet/targets.ts';
import { benefitNames } from './benefit-sheet/targets.ts';
import { incomeReportNames } from './income-report-sheet/targets.ts';
import { punchNames } from './punch-sheet/targets.ts';
import type { RecordKind, WorkerRecord } from './records.ts';
import { vacationNames } from './vacation-sheet/targets.ts';

/** Something that a spreadsheet's column can mean. A reader knows each name as a header, in every language. */
export interface ColumnTarget {
  id: string;
  name: Text;
  required?: boolean;
}

export type WorkerField = Exclude<keyof WorkerRecord, 'kind' | 'origin' | 'moves'> | 'surname';

const sharedNames = {
  cpf: text('CPF', 'CPF', 'CPF'),
  name: text('Nome', 'Name', 'Nombre'),
  registration: text('Matrícula', 'Registration', 'Matrícula'),
  companyCnpj: text('CNPJ da empresa', 'Company CNPJ', 'CNPJ de la empresa'),
  companyName: text('Empresa', 'Company', 'Empresa'),
  position: text('Cargo', 'Position', 'Cargo'),
  cbo: text('CBO', 'CBO', 'CBO'),
  admissionDate: text('Data de admissão', 'Admission date', 'Fecha de admisión'),
};

const workerNames: Record<WorkerField, Text> = {
  ...sharedNames,
  terminationDate: text('Data de desligamento', 'Termination date', 'Fecha de baja'),
  salary: text('Salário', 'Salary', 'Salario'),
  branch: text('Filial', 'Branch', 'Sucursal'),
  taker: text('Tomador', 'Service taker', 'Tomador'),
  allocation: text('Lotação', 'Allocation', 'Asignación'),
  manager: text('Gestor', 'Manager', 'Gestor'),
  birthDate: text('Data de nascimento', 'Birth date', 'Fecha de nacimiento'),
  email: text('E-mail', 'E-mail', 'Correo electrónico'),
  cellPhone: text('Celular', 'Cell phone', 'Celular'),
  homePhone: text('Telefone fixo', 'Home phone', 'Teléfono fijo'),
  birthplace: text('Naturalidade', 'Birthplace', 'Lugar de nacimiento'),
  pis: text('PIS', 'PIS', 'PIS'),
  ctps: text('CTPS', 'CTPS', 'CTPS'),
  rg: text('RG', 'RG', 'RG'),
  maritalStatus: text('Estado civil', 'Marital status', 'Estado civil'),
  sex: text('Sexo', 'Sex', 'Sexo'),
  race: text('Raça ou cor', 'Race', 'Raza'),
  fatherName: text('Nome do pai', "Father's name", 'Nombre del padre'),
  motherName: text('Nome da mãe', "Mother's name", 'Nombre de la madre'),
  dependents: text('Dependentes', 'Dependents', 'Dependientes'),
  apprentice: text('Aprendiz', 'Apprentice', 'Aprendiz'),
  disability: text('Pessoa com deficiência', 'Disability', 'Discapacidad'),
  zip: text('CEP', 'ZIP code', 'Código postal'),
  street: text('Endereço', 'Street', 'Calle'),
  streetNumber: text('Número do endereço', 'Street number', 'Número de la calle'),
  complement: text('Complemento', 'Complement', 'Complemento'),
  neighborhood: text('Bairro', 'Neighborhood', 'Barrio'),
  city: text('Cidade', 'City', 'Ciudad'),
  state: text('UF', 'State', 'Estado'),
  workload: text('Carga horária', 'Workload', 'Carga horaria'),
  legalRegime: text('Regime jurídico', 'Legal regime', 'Régimen jurídico'),
  hiringRegime: text('Regime de contratação', 'Hiring regime', 'Régimen de contratación'),
  level: text('Nível', 'Level', 'Nivel'),
  leaveType: text('Tipo de afastamento', 'Leave type', 'Tipo de licencia'),
  bankName: text('Banco', 'Bank', 'Banco'),
  bankNumber: text('Número do banco', 'Bank number', 'Número del banco'),
  agency: text('Agência', 'Agency', 'Agencia'),
  account: text('Conta', 'Account', 'Cuenta'),
  accountType: text('Tipo de conta', 'Account type', 'Tipo de cuenta'),
  paymentDay: text('Dia de pagamento', 'Payment day', 'Día de pago'),
  paymentMethod: text('Forma de pagamento', 'Payment method', 'Forma de pago'),
  pixKey: text('Chave Pix', 'Pix key', 'Clave Pix'),
  pixKeyType: text('Tipo de chave Pix', 'Pix key type', 'Tipo de clave Pix'),
  surname: text('Sobrenome', 'Surname', 'Apellido'),
  integrationId: text('Código de integração', 'Integration id', 'Código de integración'),
};

const payslipNames = {
  ...sharedNames,
  department: text('Departamento', 'Department', 'Departamento'),
  period: text('Competência', 'Period', 'Período'),
  year: text('Ano', 'Year', 'Año'),
  sheetType: text('Tipo de folha', 'Sheet type', 'Tipo de nómina'),
  paymentDate: text('Data de pagamento', 'Payment date', 'Fecha de pago'),
  itemCode: text('Código da rubrica', 'Item code', 'Código del concepto'),
  itemDescription: text('Descrição da rubrica', 'Item description', 'Descripción del concepto'),
  itemReference: text('Referência da rubrica', 'Item reference', 'Referencia del concepto'),
  itemPercentage: text('Percentual da rubrica', 'Item percentage', 'Porcentaje del concepto'),
  itemEarning: text('Valor do provento', 'Earning amount', 'Importe del haber'),
  itemDeduction: text('Valor do desconto', 'Deduction amount', 'Importe del descuento'),
  itemAmount: text('Valor da rubrica', 'Item amount', 'Importe del concepto'),
  itemType: text('Tipo da rubrica (P/D)', 'Item type (P/D)', 'Tipo de concepto (P/D)'),
  earnings: text('Total de proventos', 'Total earnings', 'Total de haberes'),
  deductions: text('Total de descontos', 'Total deductions', 'Total de descuentos'),
  net: text('Líquido', 'Net pay', 'Neto'),
  salary: text('Salário base', 'Base salary', 'Salario base'),
  inssBase: text('Base do INSS', 'INSS base', 'Base del INSS'),
  inss: text('Valor do INSS', 'INSS amount', 'Importe del INSS'),
  fgtsBase: text('Base do FGTS', 'FGTS base', 'Base del FGTS'),
  fgts: text('FGTS do mês', 'FGTS of the month', 'FGTS del mes'),
  irrfBase: text('Base do IRRF', 'IRRF base', 'Base del IRRF'),
  irrf: text('Valor do IRRF', 'IRRF amount', 'Importe del IRRF'),
  dependents: workerNames.dependents,
  earning: text('Esta coluna é um provento', 'This column is an earning', 'Esta columna es un haber'),
  deduction: text('Esta coluna é um desconto', 'This column is a deduction', 'Esta columna es un descuento'),
  informative: text('Esta coluna é informativa', 'This column is informative', 'Esta columna es informativa'),
};
export type PayslipField = keyof typeof payslipNames;

const { position, cbo, admissionDate, ...whose } = sharedNames;
const { period, year } = payslipNames;

function targetsOf(names: Record<string, Text>, required: string[] = []): ColumnTarget[] {
  return [
    ...Object.entries(names).map(([id, name]) => (required.includes(id) ? { id, name, required: true } : { id, name })),
    { id: 'ignore', name: text('Ignorar esta coluna', 'Ignore this column', 'Ignorar esta columna') },
  ];
}

/** No single column of a payroll is required: any one of CPF, registration and name tells whose payslip it is. */
export const columnTargets: Record<RecordKind, ColumnTarget[]> = {
  workers: targetsOf(workerNames, ['cpf', 'name']),
  payslips: targetsOf(payslipNames),
  benefits: targetsOf({ ...whose, admissionDate, period, year, ...benefitNames }),
  'income-reports': targetsOf({ ...whose, ...incomeReportNames }, ['cpf']),
  'vacation-balances': targetsOf({ ...whose, ...vacationNames }),
  punches: targetsOf({ ...whose, pis: workerNames.pis, ...punchNames }),
  'bank-balances': targetsOf({ ...whose, ...bankNames }),
  mirrors: [],
  'bank-return': [],
};

/** Heads the column that we add to rejected rows; the readers pass over it. */
export const faultColumnName = text('O que corrigir', 'What to fix', 'Qué corregir');
