import type { PrintedBoleto } from './boleto.ts';

/** An Itaú boleto on one A4 page, in Portuguese: the payer's receipt, and the slip with its barcode and Pix QR code. */
export async function drawBoleto(boleto: PrintedBoleto): Promise<Buffer> {
  // The PDF library stays out of the server's start.
  return (await import('./form.ts')).drawForm(boleto);
}
