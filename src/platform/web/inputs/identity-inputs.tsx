import type { ReactElement } from 'react';
import { MaskedInput, type TextValueProps } from './masked-input.tsx';
import { maskCnpj, maskCpf, maskPhone, maskPis, maskTaxId, maskZip } from './masks.ts';

// These take a value with or without its mask, and give it masked. The zod fields remove the mask.

export function CpfInput(props: TextValueProps): ReactElement {
  return <MaskedInput mask={maskCpf} placeholder="000.000.000-00" {...props} />;
}

export function CnpjInput(props: TextValueProps): ReactElement {
  return <MaskedInput mask={maskCnpj} placeholder="00.000.000/0000-00" inputMode="text" {...props} />;
}

/** A CNPJ or a CPF. */
export function TaxIdInput(props: TextValueProps): ReactElement {
  return <MaskedInput mask={maskTaxId} placeholder="00.000.000/0000-00" inputMode="text" {...props} />;
}

export function PisInput(props: TextValueProps): ReactElement {
  return <MaskedInput mask={maskPis} placeholder="000.00000.00-0" {...props} />;
}

export function ZipInput(props: TextValueProps): ReactElement {
  return <MaskedInput mask={maskZip} placeholder="00000-000" {...props} />;
}

export function PhoneInput(props: TextValueProps): ReactElement {
  return <MaskedInput mask={maskPhone} placeholder="(00) 00000-0000" type="tel" {...props} />;
}
