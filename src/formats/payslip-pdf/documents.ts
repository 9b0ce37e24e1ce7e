import { parseCnpj, parseCpf } from '../../rules/identity.ts';

const cpfShape = /(?<![\d./-])\d{3}[. ]?\d{3}[. ]?\d{3} ?[-./]? ?\d{2}(?![\d/]|[.,-]\d)/g;
const cnpjShape = /(?<![\dA-Z])0?([\dA-Z]{2}\.?[\dA-Z]{3}\.?[\dA-Z]{3} ?\/? ?[\dA-Z]{4} ?-? ?\d{2})(?!\d)/g;

export interface FoundCpf {
  cpf: string;
  index: number;
  /** Written with its dots and dash, so it is not some other number that passes the check by chance. */
  masked: boolean;
}

export function findCpfs(text: string): FoundCpf[] {
  return [...text.matchAll(cpfShape)].flatMap((match) => {
    const cpf = parseCpf(match[0]);
    return cpf ? { cpf, index: match.index, masked: /^\d{3}\.\d{3}\.\d{3}/.test(match[0]) } : [];
  });
}

export function findCnpj(text: string, { masked }: { masked: boolean }): string | null {
  for (const [, written = ''] of text.matchAll(cnpjShape)) {
    const cnpj = masked && !written.includes('/') ? null : parseCnpj(written);
    if (cnpj) return cnpj;
  }
  return null;
}
