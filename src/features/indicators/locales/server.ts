import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  INDICATOR_MONTH: {
    status: 422,
    detail: text(
      'Não há indicadores de {month}. Escolha um mês entre 01/2000 e o atual.',
      'There are no indicators for {month}. Choose a month from 01/2000 to the present one.',
      'No hay indicadores de {month}. Elija un mes entre 01/2000 y el actual.',
    ),
  },
});

export const acts = {
  'indicator.viewed': text(
    'Consultou indicadores de diversidade ou de diferença salarial',
    'Viewed diversity or pay gap indicators',
    'Consultó indicadores de diversidad o de brecha salarial',
  ),
};

export const title = text('Indicadores', 'Indicators', 'Indicadores');
