import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { type Text, text } from '../../../rules/language.ts';
import type { GapKind } from '../schemas.ts';

export const refuse = refusalsFrom({
  BUNDLE_PERIOD_REVERSED: {
    status: 400,
    field: 'to',
    detail: text(
      'A data final é anterior à inicial.',
      'The last day comes before the first.',
      'La fecha final es anterior a la inicial.',
    ),
  },
  NOBODY_AT_TAKER: {
    status: 422,
    detail: text(
      'Ninguém esteve alocado em {taker} em {period}.',
      'Nobody was allocated to {taker} in {period}.',
      'Nadie estuvo asignado a {taker} en {period}.',
    ),
  },
});

export const acts = {
  'evidence-bundle.requested': text(
    'Pediu um dossiê de evidências',
    'Asked for an evidence bundle',
    'Pidió un expediente de evidencias',
  ),
  'evidence-bundle.downloaded': text(
    'Baixou um dossiê de evidências',
    'Downloaded an evidence bundle',
    'Descargó un expediente de evidencias',
  ),
  'own-evidence-bundle.requested': text(
    'Pediu o próprio dossiê',
    'Asked for their own evidence bundle',
    'Pidió su propio expediente',
  ),
  'own-evidence-bundle.downloaded': text(
    'Baixou o próprio dossiê',
    'Downloaded their own evidence bundle',
    'Descargó su propio expediente',
  ),
  'taker-pack.requested': text(
    'Pediu o pacote mensal de um tomador',
    "Asked for a taker's monthly pack",
    'Pidió el paquete mensual de un tomador',
  ),
  'taker-pack.downloaded': text(
    'Baixou o pacote mensal de um tomador',
    "Downloaded a taker's monthly pack",
    'Descargó el paquete mensual de un tomador',
  ),
};

export const words = {
  bundle: text('Dossiê', 'Evidence bundle', 'Expediente'),
  takerPack: text('Pacote do tomador', "Taker's pack", 'Paquete del tomador'),
  allTime: text('todo o período', 'all time', 'todo el período'),
  since: text('desde {from}', 'since {from}', 'desde {from}'),
  until: text('até {to}', 'up to {to}', 'hasta {to}'),
  between: text('{from} a {to}', '{from} to {to}', '{from} a {to}'),
  inVolumes: text('volumes de {size} MB', 'volumes of {size} MB', 'volúmenes de {size} MB'),
  confirmationsOf: text('{kind}: confirmações', '{kind}: confirmations', '{kind}: confirmaciones'),
  from: text('De', 'From', 'Desde'),
  to: text('Até', 'To', 'Hasta'),
  taker: text('Tomador', 'Taker', 'Tomador'),
  period: text('Mês', 'Month', 'Mes'),
  workers: text('Trabalhadores', 'Workers', 'Trabajadores'),
  volumeSize: text('Tamanho do volume (MB)', 'Volume size (MB)', 'Tamaño del volumen (MB)'),
};

export const gapNames: Record<GapKind, Text> = {
  'no-payslip': text('Sem holerite', 'No payslip', 'Sin recibo de sueldo'),
  'no-mirror': text('Sem espelho de ponto', 'No time-clock mirror', 'Sin reporte de asistencia'),
  'no-benefit-receipt': text('Sem recibo de benefício', 'No benefit receipt', 'Sin recibo de beneficio'),
  unconfirmed: text('Não confirmado', 'Not confirmed', 'Sin confirmar'),
  disputed: text('Contestado', 'Disputed', 'Objetado'),
  unsigned: text('Não assinado', 'Not signed', 'Sin firmar'),
};
