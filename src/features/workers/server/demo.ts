import { itau, itauAccountDigit } from '../../../rules/banking/bank-account.ts';
import { addMonths, formatDay } from '../../../rules/calendar.ts';
import { parsePis } from '../../../rules/identity.ts';
import { formatAmount } from '../../../rules/money.ts';
import type { DemoPerson, DemoStage } from '../../customers/server/index.ts';
import { publishDemoImport, sendDemoTable } from '../../imports/server/index.ts';

type Job = NonNullable<DemoPerson['job']>;

const addresses = [
  ['13035-610', 'Rua das Paineiras', 'Vila Industrial', 'Campinas'],
  ['13070-172', 'Avenida dos Jacarandás', 'Jardim Guanabara', 'Campinas'],
  ['13170-023', 'Rua do Sabiá', 'Centro', 'Sumaré'],
  ['13184-230', 'Travessa das Hortênsias', 'Remanso Campineiro', 'Hortolândia'],
  ['13271-130', 'Rua dos Figos', 'Vila Santana', 'Valinhos'],
] as const;
const birthplaces = [
  'Campinas (SP)',
  'Feira de Santana (BA)',
  'Londrina (PR)',
  'Montes Claros (MG)',
  'Caruaru (PE)',
] as const;
const banks = ['341 - Itaú', '001 - Banco do Brasil', '237 - Bradesco', '104 - Caixa'] as const;

function accountOf(bank: string, number: number): Record<string, string> {
  const [agency, account] = [String(1000 + ((number * 17) % 8000)), String(10_000 + ((number * 613) % 80_000))];
  const digit = bank.startsWith(itau) ? itauAccountDigit(agency, account) : number % 10;
  return { Banco: bank, Agência: agency, Conta: `${account}-${digit}` };
}
const contractedOut = ['Portaria', 'Limpeza'];
const mothers = ['Maria', 'Terezinha', 'Francisca', 'Aparecida', 'Sônia', 'Raimunda'] as const;
const fathers = ['José', 'Antônio', 'Sebastião', 'Geraldo', 'Valdir'] as const;
const cbos: Record<string, string> = {
  'Operador de Máquinas': '862150',
  'Operadora de Máquinas': '862150',
  'Auxiliar de Produção': '784205',
  'Auxiliar de Limpeza': '514320',
  'Operador de Empilhadeira': '782220',
  Almoxarife: '414105',
  Porteiro: '517410',
  Vigia: '517420',
  Recepcionista: '422105',
};

function pisOf(number: number): string {
  const base = `120${number}${String((number * 37) % 1000).padStart(3, '0')}`;
  return Array.from({ length: 10 }, (_unused, digit) => `${base}${digit}`).find(parsePis) ?? '';
}

/** Everything is derived from the registration, so that the demo is the same each time. */
function rowOf({ name, cpf, email }: DemoPerson, job: Job, today: string): Record<string, string | number | null> {
  const number = Number(job.registration);
  const oneOf = <Items extends readonly [unknown, ...unknown[]]>(items: Items): Items[number] =>
    items[number % items.length] ?? items[0];
  const dayIn = (monthsAgo: number): string =>
    formatDay(`${addMonths(today.slice(0, 7), -monthsAgo)}-${String(1 + ((number * 7) % 27)).padStart(2, '0')}`);
  const [firstName = '', middleName, lastName] = name.split(' ');
  const [zip, street, neighborhood, city] = oneOf(addresses);
  return {
    Matrícula: job.registration,
    Nome: name,
    CPF: cpf,
    'CNPJ da empresa': job.companyTaxId,
    Cargo: job.position,
    CBO: cbos[job.position] ?? null,
    Lotação: job.allocation,
    Filial: 'Matriz',
    Tomador: contractedOut.includes(job.allocation) ? 'Condomínio Fictício Alvorada' : null,
    Gestor: job.managerCpf,
    Salário: formatAmount(job.salary),
    'Data de admissão': dayIn(job.monthsInService),
    'Carga horária': '44 h semanais',
    'Regime jurídico': 'CLT',
    'Regime de contratação': 'Empregado',
    'Data de nascimento': dayIn(job.monthsInService + 240 + ((number * 53) % 260)),
    Naturalidade: oneOf(birthplaces),
    Sexo: /(a|á|ide|nge|ire)$/.test(firstName) && firstName !== 'Ubirajara' ? 'F' : 'M',
    'Estado civil': oneOf(['Casado', 'Solteiro', 'Solteiro', 'Casado', 'Divorciado', 'Casado']),
    'Nome da mãe': `${oneOf(mothers)} ${middleName}`,
    'Nome do pai': `${oneOf(fathers)} ${lastName}`,
    Dependentes: number % 3,
    PIS: pisOf(number),
    RG: `${20 + (number % 30)}.${100 + ((number * 13) % 900)}.${100 + ((number * 71) % 900)}-${number % 10}`,
    CTPS: `${cpf.slice(0, 7)}/${cpf.slice(7)}`,
    'E-mail': email,
    Celular: number % 10 === 9 ? null : `(19) 95550-${job.registration}`,
    CEP: zip,
    Endereço: street,
    'Número do endereço': 12 + ((number * 31) % 900),
    Bairro: neighborhood,
    Cidade: city,
    UF: 'SP',
    ...accountOf(oneOf(banks), number),
    'Tipo de conta': 'Conta salário',
    'Dia de pagamento': 5,
    'Forma de pagamento': 'Transferência',
  };
}

export async function fillWorkers({ cast, hr, today }: DemoStage): Promise<void> {
  const rows = cast.people.flatMap((member) => (member.job ? [rowOf(member, member.job, today)] : []));
  const table = [Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values(row))];
  await publishDemoImport(hr, await sendDemoTable(hr, 'trabalhadores.csv', table));
}
