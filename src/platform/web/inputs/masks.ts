// Each mask takes anything typed, pasted or stored, and gives what the field should show.

const digitsOf = (text: string): string => text.replace(/\D/g, '');

/** A separator appears only once something follows it, so that Backspace never sticks on one. */
function lay(pattern: string, characters: string): string {
  let laid = '';
  let used = 0;
  for (const place of pattern) {
    if (used === characters.length) break;
    laid += place === '#' ? characters[used++] : place;
  }
  return laid;
}

export const maskCpf = (text: string): string => lay('###.###.###-##', digitsOf(text));
export const maskPis = (text: string): string => lay('###.#####.##-#', digitsOf(text));
export const maskZip = (text: string): string => lay('#####-###', digitsOf(text));
export const maskMonth = (text: string): string => lay('##/####', digitsOf(text.replace(/^(\d)\//, '0$1')));

const padDay = (text: string): string => text.replace(/^(\d)\//, '0$1/').replace(/^(\d\d\/)(\d)\//, '$10$2/');
export const maskDay = (text: string): string => lay('##/##/####', digitsOf(padDay(text)));
export const maskDateTime = (text: string): string => lay('##/##/#### ##:##', digitsOf(padDay(text)));

export function maskCnpj(text: string): string {
  return lay('##.###.###/####-##', text.toUpperCase().replace(/[^0-9A-Z]/g, ''));
}

/** A CPF until a letter or a twelfth character makes it a CNPJ. */
export function maskTaxId(text: string): string {
  return /[a-z]/i.test(text) || digitsOf(text).length > 11 ? maskCnpj(text) : maskCpf(text);
}

export function maskPhone(text: string): string {
  const digits = digitsOf(text.replace(/^\s*\+55/, '')).replace(/^0+/, '');
  // 55 is also an area code, so it is a country code only in front of a whole number that no mask has shaped.
  const national = digits.length > 11 && !text.startsWith('(') ? digits.replace(/^55/, '') : digits;
  return lay(national.length > 10 ? '(##) #####-####' : '(##) ####-####', national);
}

/** Centavos from `1.234,56`, `1234,5`, `1234.56` or `-R$ 10`; null where there is no amount. */
export function parseTypedAmount(text: string): number | null {
  const bare = text.replace(/[^\d,.]/g, '');
  if (!/\d/.test(bare)) return null;
  const [, reais = bare, cents = ''] = bare.match(/^(.*)[,.](\d{0,2})$/) ?? [];
  const amount = Number(digitsOf(reais) + cents.padEnd(2, '0'));
  return text.includes('-') ? 0 - amount : amount;
}

/** Where the caret belongs in the masked text: after as many letters and digits as it followed before. */
export function caretAfterMask(typed: string, caret: number, masked: string): number {
  if (caret >= typed.length) return masked.length;
  const kept = typed.slice(0, caret).replace(/[^0-9a-z]/gi, '').length;
  return masked.match(new RegExp(`^(?:[^0-9a-z]*[0-9a-z]){${kept}}`, 'i'))?.[0].length ?? masked.length;
}
