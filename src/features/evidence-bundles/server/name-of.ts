import { formatCpf, formatTaxId } from '../../../rules/identity.ts';
import type { BundleContract } from './bundle-source.ts';

/** Whose a page is: the worker, and on a second line the employer. */
export function nameOf({ name, cpf, registration, companyName, companyTaxId }: BundleContract): string {
  const worker = [name, `CPF ${formatCpf(cpf)}`, registration && `matrícula ${registration}`].filter(Boolean);
  return `${worker.join(' · ')}\n${companyName} · ${formatTaxId(companyTaxId)}`;
}
