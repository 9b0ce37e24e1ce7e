import { fill, type Text, text, verbatim } from '../../rules/language.ts';
import { fold } from '../../rules/names.ts';

/** Who may have a field printed: anyone who reaches the worker, or only those who see records, pay, or bank data. */
export type Guard = 'open' | 'record' | 'pay' | 'bank';

export const fieldGroups = {
  worker: text('Trabalhador', 'Worker', 'Trabajador'),
  address: text('Endereço', 'Address', 'Domicilio'),
  contract: text('Contrato', 'Contract', 'Contrato'),
  bank: text('Dados bancários', 'Bank data', 'Datos bancarios'),
  company: text('Empresa', 'Company', 'Empresa'),
  date: text('Datas', 'Dates', 'Fechas'),
  asked: text('Preenchidos na emissão', 'Typed when issuing', 'Completados al emitir'),
};

const named = (guard: Guard, ...names: Parameters<typeof text>): { guard: Guard; name: Text } => ({
  guard,
  name: text(...names),
});

/** Versions store these keys, so they never change. What comes before the dot is the group. */
export const mergeFields = {
  'worker.name': named('open', 'Nome do trabalhador', "Worker's name", 'Nombre del trabajador'),
  'worker.cpf': named('open', 'CPF', 'CPF', 'CPF'),
  'worker.rg': named('record', 'RG', 'RG', 'RG'),
  'worker.pis': named('record', 'PIS', 'PIS', 'PIS'),
  'worker.ctps': named('record', 'CTPS', 'CTPS', 'CTPS'),
  'worker.birthDate': named('record', 'Data de nascimento', 'Date of birth', 'Fecha de nacimiento'),
  'worker.birthplace': named('record', 'Naturalidade', 'Birthplace', 'Lugar de nacimiento'),
  'worker.maritalStatus': named('record', 'Estado civil', 'Marital status', 'Estado civil'),
  'worker.motherName': named('record', 'Nome da mãe', "Mother's name", 'Nombre de la madre'),
  'worker.fatherName': named('record', 'Nome do pai', "Father's name", 'Nombre del padre'),
  'worker.dependents': named('record', 'Número de dependentes', 'Number of dependants', 'Número de dependientes'),
  'worker.email': named('open', 'E-mail', 'E-mail', 'Correo electrónico'),
  'worker.cellPhone': named('open', 'Celular', 'Cell phone', 'Celular'),
  'address.full': named('record', 'Endereço completo', 'Full address', 'Domicilio completo'),
  'address.street': named('record', 'Logradouro', 'Street', 'Calle'),
  'address.number': named('record', 'Número do endereço', 'Street number', 'Número del domicilio'),
  'address.complement': named('record', 'Complemento', 'Address complement', 'Complemento'),
  'address.neighborhood': named('record', 'Bairro', 'Neighbourhood', 'Barrio'),
  'address.city': named('record', 'Cidade', 'City', 'Ciudad'),
  'address.state': named('record', 'UF', 'State', 'Estado'),
  'address.zip': named('record', 'CEP', 'CEP', 'CEP'),
  'contract.registration': named('open', 'Matrícula', 'Registration', 'Matrícula'),
  'contract.position': named('open', 'Cargo', 'Position', 'Cargo'),
  'contract.cbo': named('open', 'CBO', 'CBO', 'CBO'),
  'contract.level': named('record', 'Classe ou nível', 'Class or level', 'Clase o nivel'),
  'contract.workload': named('open', 'Carga horária', 'Working hours', 'Carga horaria'),
  'contract.salary': named('pay', 'Salário', 'Salary', 'Salario'),
  'contract.salaryInWords': named('pay', 'Salário por extenso', 'Salary in words', 'Salario en letras'),
  'contract.paymentDay': named('record', 'Dia de pagamento', 'Pay day', 'Día de pago'),
  'contract.manager': named('open', 'Gestor', 'Manager', 'Gestor'),
  'contract.terminationReason': named(
    'record',
    'Motivo do desligamento',
    'Reason for termination',
    'Motivo de la baja',
  ),
  'bank.name': named('bank', 'Banco', 'Bank', 'Banco'),
  'bank.number': named('bank', 'Número do banco', 'Bank number', 'Número del banco'),
  'bank.agency': named('bank', 'Agência', 'Bank branch', 'Agencia'),
  'bank.account': named('bank', 'Conta', 'Account', 'Cuenta'),
  'bank.accountType': named('bank', 'Tipo de conta', 'Account type', 'Tipo de cuenta'),
  'bank.pixKey': named('bank', 'Chave Pix', 'Pix key', 'Clave Pix'),
  'company.name': named('open', 'Razão social', "Company's legal name", 'Razón social'),
  'company.tradeName': named('open', 'Nome fantasia', 'Trade name', 'Nombre comercial'),
  'company.taxId': named('open', 'CNPJ da empresa', "Company's CNPJ", 'CNPJ de la empresa'),
  'company.branch': named('open', 'Filial', 'Branch', 'Sucursal'),
  'company.taker': named('open', 'Tomador', 'Taker', 'Tomador'),
  'company.allocation': named('open', 'Lotação', 'Allocation', 'Asignación'),
  'date.today': named('open', 'Data de hoje', "Today's date", 'Fecha de hoy'),
  'date.todayInWords': named('open', 'Data de hoje por extenso', "Today's date in words", 'Fecha de hoy en letras'),
  'date.admission': named('open', 'Data de admissão', 'Admission date', 'Fecha de admisión'),
  'date.admissionInWords': named('open', 'Admissão por extenso', 'Admission date in words', 'Admisión en letras'),
  'date.day30': named('open', '30º dia de contrato', "Contract's 30th day", 'Día 30 del contrato'),
  'date.day45': named('open', '45º dia de contrato', "Contract's 45th day", 'Día 45 del contrato'),
  'date.day90': named('open', '90º dia de contrato', "Contract's 90th day", 'Día 90 del contrato'),
  'date.termination': named('open', 'Data de desligamento', 'Termination date', 'Fecha de baja'),
  'date.terminationInWords': named('open', 'Desligamento por extenso', 'Termination date in words', 'Baja en letras'),
};
export type MergeField = keyof typeof mergeFields;

const isMergeField = (field: string): field is MergeField => Object.hasOwn(mergeFields, field);

const derivedFields: Partial<Record<MergeField, MergeField>> = {
  'contract.salaryInWords': 'contract.salary',
  'date.admissionInWords': 'date.admission',
  'date.day30': 'date.admission',
  'date.day45': 'date.admission',
  'date.day90': 'date.admission',
  'date.terminationInWords': 'date.termination',
};

/** The field that someone has to fill in for this one to have a value. */
export const sourceOf = (field: string): string =>
  isMergeField(field) ? (derivedFields[field] ?? field) : field.replace(/\.inWords$/, '');

export const askedTypes = ['text', 'date', 'money'] as const;

/** A value that the record does not hold, typed by whoever issues the document. */
export interface Question {
  key: string;
  label: string;
  type: (typeof askedTypes)[number];
}
export type AskedField = Question & { optional: boolean };

/** Made from the label, so that templates of one kit which ask the same thing ask it once. */
export const askedKeyOf = ({ label, type }: Omit<Question, 'key'>): string =>
  `${type}-${fold(label).replaceAll(' ', '-')}`;

/** The fields that a question gives: a date or an amount also comes in words. */
export const fieldsOfQuestion = ({ key, type }: Question): string[] =>
  type === 'text' ? [`asked.${key}`] : [`asked.${key}`, `asked.${key}.inWords`];

export const questionOf = (field: string, asked: readonly Question[]): Question | undefined =>
  asked.find((question) => fieldsOfQuestion(question).includes(field));

/** Every field that a template with these questions may use. */
export const knownFields = (asked: readonly Question[]): string[] => [
  ...asked.flatMap(fieldsOfQuestion),
  ...Object.keys(mergeFields),
];

const inWords = text('{label} por extenso', '{label} in words', '{label} en letras');

export function fieldName(field: string, asked: readonly Question[]): Text {
  if (isMergeField(field)) return mergeFields[field].name;
  const label = questionOf(field, asked)?.label ?? field;
  return field.endsWith('.inWords') ? fill(inWords, { label }) : verbatim(label);
}

/** An amount that is typed may well be a salary, so it is guarded like one. */
export function guardOf(field: string, asked: readonly Question[]): Guard {
  if (isMergeField(field)) return mergeFields[field].guard;
  return questionOf(field, asked)?.type === 'money' ? 'pay' : 'open';
}

/** Documents that print an amount or bank data are hidden from managers who may not see pay. */
export const showsPay = (fields: readonly string[], asked: readonly Question[]): boolean =>
  fields.some((field) => ['pay', 'bank'].includes(guardOf(field, asked)));

/** Those that print bank data or other private parts of the record are hidden from staff who may not see records. */
export const showsRecord = (fields: readonly string[], asked: readonly Question[]): boolean =>
  fields.some((field) => ['record', 'bank'].includes(guardOf(field, asked)));

/** The questions whose answers these fields print. */
export function askedBy(
  fields: readonly string[],
  { asked, optional }: { asked: readonly Question[]; optional: readonly string[] },
): AskedField[] {
  return asked.flatMap((question) => {
    const uses = fieldsOfQuestion(question).filter((field) => fields.includes(field));
    return uses.length > 0 ? { ...question, optional: uses.every((field) => optional.includes(field)) } : [];
  });
}

/** What several templates ask, each thing once. It is optional only if it is so in all of them. */
export function askedFieldsOf(versions: readonly { asked: readonly AskedField[] }[]): AskedField[] {
  const byKey = new Map<string, AskedField>();
  for (const field of versions.flatMap(({ asked }) => asked)) {
    const first = byKey.get(field.key) ?? field;
    byKey.set(field.key, { ...first, optional: first.optional && field.optional });
  }
  return [...byKey.values()];
}
