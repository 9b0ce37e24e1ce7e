import type { Role } from '../../../platform/shared/roles.ts';
import { parseCpf } from '../../../rules/identity.ts';
import { fold } from '../../../rules/names.ts';

// Everyone here is fictional. The CPFs are made from the registration numbers, and the e-mails are at example.com.

export interface DemoCompany {
  taxId: string;
  name: string;
}

export interface DemoPerson {
  name: string;
  cpf: string;
  email: string | null;
  /** Null for someone who only works the portal. */
  job: {
    companyTaxId: string;
    registration: string;
    position: string;
    allocation: string;
    salary: number;
    monthsInService: number;
    managerCpf: string | null;
  } | null;
  /** Listed on the sign-in page in this role. */
  account?: { role: Role; companyTaxId?: string; unlisted?: true };
}

export interface DemoCustomer {
  name: string;
  companies: DemoCompany[];
  administrator: DemoPerson;
  people: DemoPerson[];
}

function cpfOf(number: number): string {
  const base = `9${number}${(number * 7919) % 10_000}`.padEnd(9, '0');
  const candidates = Array.from({ length: 100 }, (_unused, digits) => base + String(digits).padStart(2, '0'));
  return candidates.find((candidate) => parseCpf(candidate)) ?? base;
}

function person(number: number, name: string, account?: DemoPerson['account']): DemoPerson {
  const words = fold(name).split(' ');
  const email = number % 5 === 4 ? null : `${words[0]}.${words.at(-1)}${number}@example.com`;
  return { name, cpf: cpfOf(number), email, job: null, ...(account && { account }) };
}

type Row = [name: string, position: string, allocation: string, reais: number, role?: Role];

/** The first row manages the others. */
function team(company: DemoCompany, firstNumber: number, rows: Row[]): DemoPerson[] {
  return rows.map(([name, position, allocation, reais, role], at) => ({
    ...person(firstNumber + at, name, role && { role }),
    job: {
      companyTaxId: company.taxId,
      registration: String(firstNumber + at),
      position,
      allocation,
      salary: reais * 100,
      monthsInService: 8 + (((firstNumber + at) * 13) % 70),
      managerCpf: at === 0 ? null : cpfOf(firstNumber),
    },
  }));
}

const factory = { taxId: '11222333000181', name: 'Aurora Exemplo Indústria Ltda' };
const services = { taxId: '12ABC34501DE35', name: 'Aurora Exemplo Serviços Ltda' };
const bakery = { taxId: '11444777000161', name: 'Padaria Fictícia Bom Trigo Ltda' };

/** She keeps the books of both customers. */
const accountant = person(9903, 'Denise Arantes Coutinho');

export const demoCustomers: readonly DemoCustomer[] = [
  {
    name: 'Grupo Aurora (fictício)',
    companies: [factory, services],
    administrator: person(9900, 'Renata Albuquerque Lins', { role: 'RH' }),
    people: [
      ...team(factory, 9000, [
        ['Otávio Bezerra Quintela', 'Supervisor de Produção', 'Produção', 6900, 'GESTOR'],
        ['Dandara Figueiró Matos', 'Operadora de Máquinas', 'Produção', 2860, 'EMPREGADO'],
        ['Ícaro Valadão Peçanha', 'Operador de Máquinas', 'Produção', 2740],
        ['Iolanda Siqueira Brandão', 'Inspetora de Qualidade', 'Qualidade', 3420],
        ['Genivaldo Arruda Tavares', 'Auxiliar de Produção', 'Produção', 1980],
        ['Tainá Medeiros Gusmão', 'Técnica de Segurança', 'Qualidade', 4150],
        ['Wanderlei Pacheco Dorneles', 'Mecânico de Manutenção', 'Manutenção', 3880],
        ['Jussara Nóbrega Vilela', 'Almoxarife', 'Logística', 2510],
        ['Caetano Lacerda Furtado', 'Operador de Empilhadeira', 'Logística', 2630],
        ['Zuleide Amâncio Portela', 'Auxiliar de Produção', 'Produção', 1980],
        ['Benício Falcão Meireles', 'Eletricista', 'Manutenção', 4020],
        ['Maíra Calheiros Toledo', 'Analista de Custos', 'Administração', 4780],
      ]),
      ...team(services, 9100, [
        ['Solange Bittencourt Paiva', 'Coordenadora de Serviços', 'Operações', 4900],
        ['Edvaldo Frota Magalhães', 'Porteiro', 'Portaria', 2050],
        ['Neusa Carvalhal Rangel', 'Auxiliar de Limpeza', 'Limpeza', 1760],
        ['Ubirajara Leitão Sampaio', 'Vigia', 'Portaria', 2180],
        ['Lívia Damasceno Prates', 'Recepcionista', 'Operações', 2090],
      ]),
      person(9901, 'Fabiano Goulart Esteves', { role: 'RH', companyTaxId: services.taxId }),
      { ...accountant, account: { role: 'RH' } },
      person(9905, 'Gustavo Sarmento Vidigal', { role: 'FINANCEIRO' }),
      person(9912, 'Heloísa Pimentel Barroso', { role: 'FINANCEIRO' }),
      person(9906, 'Eunice Brasiliense Telles', { role: 'ASSINANTE' }),
      person(9907, 'Marcelo Quaresma Antunes', { role: 'ADMIN' }),
      person(9908, 'Priscila Noronha Valente', { role: 'SUPORTE' }),
      person(9910, 'Leandro Camargo Bittar', { role: 'REVENDEDOR' }),
      person(9911, 'Olívia Marcondes Prado', { role: 'ASSEMAT' }),
      person(9913, 'Túlio Rezende Sabino', { role: 'ASSEMAT' }),
    ],
  },
  {
    name: 'Padaria Bom Trigo (fictícia)',
    companies: [bakery],
    administrator: person(9902, 'Cecília Varela Montenegro', { role: 'RH' }),
    people: [
      ...team(bakery, 9200, [
        ['Aristides Penteado Rios', 'Mestre Padeiro', 'Produção', 3950],
        ['Rosimeire Canuto Freire', 'Confeiteira', 'Produção', 2680, 'EMPREGADO'],
        ['Kauê Linhares Botelho', 'Atendente', 'Balcão', 1850],
        ['Vilma Serafim Aguiar', 'Operadora de Caixa', 'Balcão', 1920],
      ]),
      { ...accountant, account: { role: 'RH', unlisted: true } },
    ],
  },
];
