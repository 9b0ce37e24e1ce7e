import type { z } from 'zod';
import type { PrintedBoleto } from '../../../formats/boleto-pdf/boleto.ts';
import { drawBoleto } from '../../../formats/boleto-pdf/draw.ts';
import { explainCodes } from '../../../formats/cnab/codes.ts';
import type { Caller, Context } from '../../../platform/server/context.ts';
import { contentTypes } from '../../../platform/server/http/content-types.ts';
import type { FileReply } from '../../../platform/server/http/route.ts';
import { drawQr } from '../../../platform/server/qr.ts';
import { found } from '../../../platform/server/refusal.ts';
import { formatOurNumber, makeItauBoleto } from '../../../rules/banking/boleto.ts';
import { refuse } from '../locales/server.ts';
import { type BoletoDetail, type BoletoMethod, boletoMethods, type boletoShape } from '../schemas.ts';
import { atOperator, type Boleto, isOpen } from './boleto.ts';
import { mayChangeDueDate } from './instruct.ts';
import { type Receipt, receiptsOf } from './receive.ts';

export const presentBoleto = ({ language }: Caller, boleto: Boleto): z.output<typeof boletoShape> => ({
  ...boleto,
  description: boleto.description[language],
});

export function titleOf(boleto: Boleto): Omit<PrintedBoleto, 'beneficiary' | 'description'> {
  const { amount, issuedOn, dueDate, reference, payerName: name, payerTaxId: taxId } = boleto;
  return {
    ...{ amount, issuedOn, dueDate, wallet: found(boleto.wallet), ourNumber: found(boleto.ourNumber) },
    ...{ documentNumber: reference.slice(0, 10), payer: { ...found(boleto.payerAddress), name, taxId } },
  };
}

/** Whatever its state: money that came has to be recorded. The bank takes nothing for a boleto that it never got. */
export function confirmableBy(boleto: Boleto, receipts: Receipt[]): BoletoMethod[] {
  const possible = {
    pix: boleto.pixCode !== null,
    boleto: boleto.ourNumber !== null && boleto.state !== 'awaiting-sending',
  };
  return boletoMethods.filter((method) => possible[method] && !receipts.some((receipt) => receipt.method === method));
}

const isPrintable = (boleto: Boleto): boolean => isOpen(boleto) && boleto.ourNumber !== null;

/** Pass it through `withQr` once the transaction is over. Only the `operator` reads its own reasons and notes. */
export async function detailOf(
  context: Context,
  boleto: Boleto,
  { manages, confirms = false, operator = false }: { manages: boolean; confirms?: boolean; operator?: boolean },
): Promise<BoletoDetail> {
  const receipts = await atOperator(context, (there) => receiptsOf(there, [boleto.id]));
  const { beneficiary, bankCodes, state } = boleto;
  const title = beneficiary && boleto.ourNumber !== null ? { ...beneficiary, ...titleOf(boleto) } : null;
  const reasons =
    state === 'denied' && beneficiary ? explainCodes(beneficiary.bank, bankCodes ?? [], 'collection') : [];
  return {
    ...presentBoleto(context, boleto),
    ...(title && isOpen(boleto) ? makeItauBoleto(title) : { barcode: null, typedLine: null }),
    beneficiaryName: beneficiary?.holderName ?? null,
    ourNumber: title && formatOurNumber(title),
    pixCode: isOpen(boleto) ? boleto.pixCode : null,
    pixQr: null,
    bankReasons: reasons.map((reason) => reason[context.language]),
    receipts: receipts.map((receipt) => ({ ...receipt, reason: operator ? receipt.reason : null })),
    reviewNote: operator ? boleto.reviewNote : null,
    can: {
      download: isPrintable(boleto),
      cancel: manages && isOpen(boleto),
      changeDueDate: manages && mayChangeDueDate(boleto),
      confirm: confirms ? confirmableBy(boleto, receipts) : [],
      review: confirms && boleto.flag !== null,
    },
  };
}

export async function withQr(detail: BoletoDetail): Promise<BoletoDetail> {
  return { ...detail, pixQr: detail.pixCode && (await drawQr(detail.pixCode)) };
}

/** Outside any transaction. */
export async function boletoFile(boleto: Boleto): Promise<FileReply> {
  if (!isPrintable(boleto)) throw refuse('BOLETO_NOT_OPEN');
  const { pixCode, reference } = boleto;
  const body = await drawBoleto({
    ...{ ...titleOf(boleto), pixCode, beneficiary: found(boleto.beneficiary) },
    description: boleto.description['pt-BR'],
    instructions: [
      `Referência ${reference}`,
      ...(pixCode ? ['Pague uma só vez: pelo código de barras ou pelo Pix.'] : []),
    ],
  });
  return { name: `boleto-${reference}.pdf`, contentType: contentTypes.pdf, body };
}
