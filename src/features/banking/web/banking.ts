import type { components } from '../../../platform/web/api/schema.gen.ts';

export type PayingAccount = components['schemas']['PayingAccount'];
export type Remittance = components['schemas']['Remittance'];
export type BankReturn = components['schemas']['BankReturn'];
export type BankReturnSummary = components['schemas']['BankReturnSummary'];

export const accountsPath = '/financeiro/contas-pagamentos';
export const integrationPath = (area: string): string => `/${area}/integracao-itau`;
export const returnPath = (area: string, id: string): string => `${integrationPath(area)}/retornos/${id}`;

export const isBusy = ({ state }: BankReturnSummary): boolean => state === 'waiting' || state === 'processing';
