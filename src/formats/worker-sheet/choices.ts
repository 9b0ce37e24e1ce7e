import type {
  AccountType,
  HiringRegime,
  LeaveType,
  MaritalStatus,
  PaymentMethod,
  PixKeyType,
  Race,
  Sex,
} from '../../rules/worker.ts';
import { choice } from '../table/cells/choice.ts';

export const parseSex = choice<Sex>({
  female: 'f, fem, feminino, femenino, mulher, mujer, woman',
  male: 'm, masc, masculino, homem, hombre, man',
});

export const parseMaritalStatus = choice<MaritalStatus>({
  single: 'solteiro, solteira, soltero, soltera',
  married: 'casado, casada',
  divorced: 'divorciado, divorciada',
  widowed: 'viuvo, viuva, viudo, viuda, widow, widower',
  separated: 'separado, separada, desquitado, desquitada, separado judicialmente, separada judicialmente',
  other: 'outro, outros, otro, uniao estavel, concubinato',
});

export const parseRace = choice<Race>({
  white: 'branca, branco, blanca, blanco',
  black: 'preta, preto, negra, negro',
  brown: 'parda, pardo',
  yellow: 'amarela, amarelo, amarilla, amarillo',
  indigenous: 'indigena',
  'not-informed': 'nao informado, nao informada, nao declarado, nao declarada, no informado, no informada',
});

export const parseHiringRegime = choice<HiringRegime>({
  employee: 'clt, celetista, empregado, funcionario, efetivo, mensalista, horista, empleado',
  intern: 'estagio, estagiario, estagiaria, pasante, becario',
  apprentice: 'aprendiz, menor aprendiz, jovem aprendiz',
  'legal-person': 'pj, pessoa juridica, mei, persona juridica',
  'self-employed': 'autonomo, autonoma, rpa',
  partner: 'socio, socia',
  director: 'diretor, diretora, directora',
});

export const parseLeaveType = choice<LeaveType>({
  'illness-aid': 'auxilio doenca, doenca, licenca medica, illness, sick leave, enfermedad',
  maternity: 'maternidade, licenca maternidade, maternity leave, maternidad',
  invalidity: 'invalidez, aposentadoria por invalidez',
  other: 'outro, outros, otro',
});

export const parseAccountType = choice<AccountType>({
  checking: 'corrente, conta corrente, cc, c c, corriente, cuenta corriente',
  savings: 'poupanca, conta poupanca, cp, ahorro, ahorros',
  salary: 'salario, conta salario, cuenta sueldo',
  benefit: 'beneficio, conta beneficio',
  'salary-card': 'cartao salario',
  'prepaid-card': 'cartao pre pago, pre pago, tarjeta prepaga',
});

export const parsePaymentMethod = choice<PaymentMethod>({
  transfer:
    'transferencia, transferencia bancaria, ted, doc, deposito, deposito em conta, credito em conta, bank transfer',
  pix: 'chave pix',
  card: 'cartao, tarjeta',
  cash: 'dinheiro, especie, em especie, efectivo',
  cheque: 'check',
});

export const parsePixKeyType = choice<PixKeyType>({
  cpf: 'cpf',
  cnpj: 'cnpj',
  phone: 'telefone, celular, telefono',
  email: 'e mail, correo',
  random: 'aleatoria, chave aleatoria, evp',
});

export const parseState = choice({
  AC: 'acre',
  AL: 'alagoas',
  AM: 'amazonas',
  AP: 'amapa',
  BA: 'bahia',
  CE: 'ceara',
  DF: 'distrito federal',
  ES: 'espirito santo',
  GO: 'goias',
  MA: 'maranhao',
  MG: 'minas gerais',
  MS: 'mato grosso do sul',
  MT: 'mato grosso',
  PA: 'para',
  PB: 'paraiba',
  PE: 'pernambuco',
  PI: 'piaui',
  PR: 'parana',
  RJ: 'rio de janeiro',
  RN: 'rio grande do norte',
  RO: 'rondonia',
  RR: 'roraima',
  RS: 'rio grande do sul',
  SC: 'santa catarina',
  SE: 'sergipe',
  SP: 'sao paulo',
  TO: 'tocantins',
});
