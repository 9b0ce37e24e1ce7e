import type { z } from 'zod';
import { type Language, say, text } from '../../rules/language.ts';

const sentences = {
  required: text('Preencha este campo.', 'Fill in this field.', 'Complete este campo.'),
  invalid: text('Valor inválido.', 'This value is not valid.', 'Valor no válido.'),
  'invalid-cnae': text(
    'Um CNAE tem sete dígitos, como 4721-1/02.',
    'A CNAE has seven digits, as in 4721-1/02.',
    'Un CNAE tiene siete dígitos, como 4721-1/02.',
  ),
  'tier-order': text(
    'Cada faixa deve ir além da anterior, e só a última fica sem limite.',
    'Each tier must go beyond the one before, and only the last has no ceiling.',
    'Cada tramo debe superar al anterior, y solo el último queda sin límite.',
  ),
  'not-listed': text('Escolha entre: {options}.', 'Choose from: {options}.', 'Elija entre: {options}.'),
  'too-short': text(
    'Use ao menos {limit} caracteres.',
    'Use at least {limit} characters.',
    'Use al menos {limit} caracteres.',
  ),
  'too-long': text(
    'Use no máximo {limit} caracteres.',
    'Use at most {limit} characters.',
    'Use como máximo {limit} caracteres.',
  ),
  'too-small': text('O mínimo é {limit}.', 'The minimum is {limit}.', 'El mínimo es {limit}.'),
  'too-big': text('O máximo é {limit}.', 'The maximum is {limit}.', 'El máximo es {limit}.'),
  'too-few': text('Inclua ao menos {limit}.', 'Include at least {limit}.', 'Incluya al menos {limit}.'),
  'too-many': text('Inclua no máximo {limit}.', 'Include at most {limit}.', 'Incluya como máximo {limit}.'),
  'invalid-cpf': text(
    'CPF inválido. Confira os dígitos.',
    'Invalid CPF. Check the digits.',
    'CPF no válido. Revise los dígitos.',
  ),
  'invalid-cnpj': text(
    'CNPJ inválido. Confira os caracteres.',
    'Invalid CNPJ. Check the characters.',
    'CNPJ no válido. Revise los caracteres.',
  ),
  'invalid-tax-id': text('CNPJ ou CPF inválido.', 'Invalid CNPJ or CPF.', 'CNPJ o CPF no válido.'),
  'invalid-pis': text(
    'PIS inválido. Confira os dígitos.',
    'Invalid PIS. Check the digits.',
    'PIS no válido. Revise los dígitos.',
  ),
  'invalid-zip': text('O CEP tem 8 dígitos.', 'A CEP has 8 digits.', 'El CEP tiene 8 dígitos.'),
  'invalid-email': text('E-mail inválido.', 'Invalid e-mail address.', 'Correo electrónico no válido.'),
  'invalid-phone': text(
    'Telefone inválido. Inclua o DDD.',
    'Invalid phone number. Include the area code.',
    'Teléfono no válido. Incluya el código de área.',
  ),
  'invalid-mobile': text(
    'Celular inválido. Use o DDD e 9 dígitos.',
    'Invalid cell phone. Use the area code and 9 digits.',
    'Celular no válido. Use el código de área y 9 dígitos.',
  ),
  'invalid-link': text(
    'Informe um endereço como https://exemplo.com.br.',
    'Give an address such as https://example.com.',
    'Indique una dirección como https://ejemplo.com.',
  ),
  'too-elaborate': text(
    'O texto tem formatação demais. Use menos listas e citações dentro de outras, ou envie-o como anexo.',
    'The text has too much formatting. Nest fewer lists and quotes, or send it as an attachment.',
    'El texto tiene demasiado formato. Anide menos listas y citas, o envíelo como adjunto.',
  ),
  repeated: text(
    'Este nome já está em outro campo.',
    'Another field has this name.',
    'Otro campo ya tiene este nombre.',
  ),
  'invalid-date': text('Data inválida.', 'Invalid date.', 'Fecha no válida.'),
  'invalid-period': text('Mês inválido.', 'Invalid month.', 'Mes no válido.'),
  'invalid-time-zone': text('Fuso horário desconhecido.', 'Unknown time zone.', 'Zona horaria desconocida.'),
  'invalid-pix-key': text(
    'A chave Pix não corresponde ao tipo escolhido.',
    'The Pix key does not fit the chosen type.',
    'La clave Pix no corresponde al tipo elegido.',
  ),
  'card-number': text(
    'Isto parece o número de um cartão, que o portal nunca guarda. Use só a série ou os quatro últimos dígitos.',
    'This looks like a card number, which the portal never keeps. Give only the serial or the last four digits.',
    'Esto parece el número de una tarjeta, que el portal nunca guarda. Use solo la serie o los cuatro últimos dígitos.',
  ),
  'invalid-last-four': text('Informe quatro dígitos.', 'Give four digits.', 'Indique cuatro dígitos.'),
  'ends-before-start': text(
    'O fim não pode ser anterior ao início.',
    'The end cannot come before the start.',
    'El fin no puede ser anterior al inicio.',
  ),
  'invalid-rate': text('Use uma taxa de 0 a 100%.', 'Use a rate from 0 to 100%.', 'Use una tasa de 0 a 100%.'),
  'not-ascending': text(
    'Precisa ser maior que o da faixa anterior.',
    'It must be above that of the band before.',
    'Debe ser mayor que el del tramo anterior.',
  ),
  'last-bracket-limited': text(
    'A última faixa não tem limite.',
    'The last bracket has no limit.',
    'El último tramo no tiene límite.',
  ),
  'uneven-bracket': text(
    'Com esta dedução, o imposto dá um salto ao mudar de faixa. Confira limite, alíquota e dedução.',
    'With this deduction the tax jumps between brackets. Check the limit, rate and deduction.',
    'Con esta deducción, el impuesto salta al cambiar de tramo. Revise límite, tasa y deducción.',
  ),
  'password-too-short': text(
    'A senha precisa de ao menos 8 caracteres.',
    'The password needs at least 8 characters.',
    'La contraseña necesita al menos 8 caracteres.',
  ),
  'password-too-long': text(
    'A senha pode ter até 128 caracteres.',
    'The password can have up to 128 characters.',
    'La contraseña puede tener hasta 128 caracteres.',
  ),
  'password-has-space': text(
    'A senha não pode ter espaços.',
    'The password cannot have spaces.',
    'La contraseña no puede tener espacios.',
  ),
  'password-too-few-classes': text(
    'Use três destes: minúsculas, maiúsculas, números e símbolos.',
    'Use three of these: lower case, upper case, digits and symbols.',
    'Use tres de estos: minúsculas, mayúsculas, números y símbolos.',
  ),
  'passwords-differ': text('As senhas não conferem.', 'The passwords do not match.', 'Las contraseñas no coinciden.'),
};

export type FieldFault = keyof typeof sentences;

export interface FieldError {
  /** The path to the value, such as `items.2.description`. */
  field: string;
  code: string;
  message: string;
}

const isFault = (code: unknown): code is FieldFault => typeof code === 'string' && code in sentences;

function faultOf(issue: z.core.$ZodIssue): [FieldFault, Record<string, string>?] {
  if (issue.code === 'custom' && isFault(issue.params?.fault)) return [issue.params.fault];
  if (issue.input === undefined || issue.input === null || issue.input === '') return ['required'];
  if (issue.code === 'invalid_value') return ['not-listed', { options: issue.values.join(', ') }];
  if (issue.code === 'too_small') {
    const values = { limit: String(issue.minimum) };
    return [issue.origin === 'string' ? 'too-short' : issue.origin === 'array' ? 'too-few' : 'too-small', values];
  }
  if (issue.code === 'too_big') {
    const values = { limit: String(issue.maximum) };
    return [issue.origin === 'string' ? 'too-long' : issue.origin === 'array' ? 'too-many' : 'too-big', values];
  }
  return ['invalid'];
}

/** The same sentences for a form and for the API. Parse with `reportInput`, which tells a missing value from a wrong one. */
export function describeIssues(issues: readonly z.core.$ZodIssue[], language: Language): FieldError[] {
  return issues.map((issue) => {
    const [code, values] = faultOf(issue);
    return { field: issue.path.join('.'), code, message: say(sentences[code], language, values) };
  });
}
