import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  VERIFICATION_CODE_UNKNOWN: {
    status: 404,
    field: 'code',
    detail: text(
      'Não há documento com este código neste portal. Confira o código e o endereço impressos no documento.',
      'This portal has no document with this code. Check the code and the address printed on the document.',
      'No hay documento con este código en este portal. Revise el código y la dirección impresos en el documento.',
    ),
  },
  TOO_MANY_VERIFICATIONS: {
    status: 429,
    detail: text(
      'Muitas verificações a partir desta rede. Tente de novo em 15 minutos.',
      'Too many checks from this network. Try again in 15 minutes.',
      'Demasiadas verificaciones desde esta red. Inténtelo de nuevo en 15 minutos.',
    ),
  },
});

export const receiptWords = {
  agreed: text('Concordou', 'Agreed', 'Aceptó'),
  disputed: text('Não concordou', 'Disagreed', 'No aceptó'),
  current: text('Versão em vigor', 'Current version', 'Versión vigente'),
  superseded: text('Substituído por outra versão', 'Replaced by another version', 'Sustituido por otra versión'),
  withdrawn: text('Retirado pela empresa', 'Withdrawn by the company', 'Retirado por la empresa'),
};
