import type { Plan } from './plan.ts';

const forTaker =
  'Este pacote traz, de cada pessoa alocada no tomador neste mês: a versão vigente de holerites, recibos de benefício e ' +
  'espelhos de ponto, inteiros, mesmo para quem mudou de tomador; as marcações só dos dias passados nele; férias; e ' +
  'documentos dos tipos liberados para tomadores. Mensagens e anexos de contestações ficam de fora: desses registros ' +
  'vão apenas o código e a assinatura. Há aqui dados pessoais e salariais, a usar somente para fiscalizar o contrato.';

const onVolumes =
  'As folhas são numeradas em sequência por todos os volumes, e este índice fecha o último. Nos volumes, um PDF selado ' +
  'ou assinado perde o selo: o original vai ao lado, sem alteração, na pasta “originais”, e é ele que se confere.';

const onSignature =
  'O manifesto traz o SHA-256 de cada arquivo e o último registro de cada cadeia, e é assinado com a chave desta ' +
  'instalação do Crachá. Não é uma assinatura ICP-Brasil nem um carimbo do tempo: as datas são as do relógio do servidor.';

/** What both the index and the guide say of a bundle. */
export const notesOn = ({ scope }: Plan, inVolumes: boolean): string[] => [
  ...(scope.audience === 'taker' ? [forTaker] : []),
  ...(inVolumes ? [onVolumes] : []),
  onSignature,
];

export const omissionOf = (omitted: string[]): string =>
  `Ficou de fora, por falta de permissão de quem pediu ou por módulo desligado: ${omitted.join('; ')}.`;
