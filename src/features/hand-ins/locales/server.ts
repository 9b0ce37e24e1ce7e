import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { type Text, text } from '../../../rules/language.ts';
import type { Notice } from '../../notifications/server/index.ts';
import type { HandInState } from '../schemas.ts';

export const refuse = refusalsFrom({
  HAND_IN_WRONG_STATE: {
    status: 409,
    detail: text(
      '"{type}", de {name}, {state}. Nada foi alterado.',
      '"{type}", of {name}, {state}. Nothing was changed.',
      '"{type}", de {name}, {state}. No se cambió nada.',
    ),
  },
  HAND_IN_CHANGED: {
    status: 409,
    detail: text(
      '"{type}", de {name}, mudou depois que você o abriu. Confira os arquivos de novo; nada foi alterado.',
      '"{type}", of {name}, changed after you opened it. Look at its files again; nothing was changed.',
      '"{type}", de {name}, cambió después de que usted lo abrió. Revise de nuevo los archivos; no se cambió nada.',
    ),
  },
  HAND_IN_OWN: {
    status: 403,
    detail: text(
      'Ninguém decide sobre o próprio documento. Peça a outra pessoa do RH.',
      'Nobody decides on their own document. Ask someone else in HR.',
      'Nadie decide sobre su propio documento. Pídalo a otra persona de RR. HH.',
    ),
  },
  HAND_IN_EXPIRY_NEEDED: {
    status: 422,
    detail: text(
      'Informe até quando vale "{type}", de {name}: hoje ou uma data futura. Se já venceu, devolva-o.',
      'Say until when "{type}", of {name}, is valid: today or a later day. If it has expired, return it.',
      'Indique hasta cuándo vale "{type}", de {name}: hoy o una fecha futura. Si ya venció, devuélvalo.',
    ),
  },
  HAND_IN_DUE_IN_PAST: {
    status: 422,
    field: 'dueOn',
    detail: text(
      'O prazo não pode ser anterior a hoje.',
      'The due date cannot be before today.',
      'El plazo no puede ser anterior a hoy.',
    ),
  },
  HAND_IN_ONLY_WHEN_ASKED: {
    status: 422,
    field: 'typeId',
    detail: text(
      '"{type}" só pode ser enviado quando o RH pedir.',
      '"{type}" can be sent only when HR asks for it.',
      '"{type}" solo se puede enviar cuando RR. HH. lo pida.',
    ),
  },
  HAND_IN_CONTRACT_NEEDED: {
    status: 422,
    field: 'contractId',
    detail: text(
      'Você tem mais de um contrato. Escolha a qual deles o documento se refere.',
      'You have more than one contract. Choose the one that this document is about.',
      'Usted tiene más de un contrato. Elija a cuál se refiere el documento.',
    ),
  },
  HAND_IN_CONTRACT_ENDED: {
    status: 409,
    detail: text(
      'Seu contrato foi encerrado. Você ainda pode entregar o que o RH pedir.',
      'Your contract has ended. You can still hand in what HR asks for.',
      'Su contrato terminó. Todavía puede entregar lo que RR. HH. le pida.',
    ),
  },
  HAND_IN_TOO_MANY_WAITING: {
    status: 429,
    detail: text(
      'Você já tem {most} documentos aguardando conferência. Espere a resposta do RH antes de enviar outros.',
      'You already have {most} documents waiting for review. Wait for HR to answer before sending more.',
      'Ya tiene {most} documentos en espera de revisión. Espere la respuesta de RR. HH. antes de enviar otros.',
    ),
  },
  HAND_IN_WAS_ASKED_FOR: {
    status: 409,
    detail: text(
      'Este documento foi pedido a você: só quem pede pode cancelar. Você pode trocar os arquivos.',
      'You were asked for this document, so only staff can cancel it. You can change its files.',
      'Este documento le fue pedido: solo quien pide puede cancelarlo. Puede cambiar los archivos.',
    ),
  },
});

export const standings: Record<HandInState, Text> = {
  pending: text('ainda não foi entregue', 'has not been handed in yet', 'aún no fue entregado'),
  answered: text('aguarda conferência', 'is waiting for review', 'espera revisión'),
  review: text('foi devolvido ao trabalhador', 'was returned to the worker', 'fue devuelto al trabajador'),
  approved: text('já foi aprovado', 'is already approved', 'ya fue aprobado'),
  cancelled: text('foi cancelado', 'was cancelled', 'fue cancelado'),
};

// None names the type, which may tell of someone's health on a locked screen.
export const handInNotices = {
  asked: {
    type: 'hand-in.asked',
    topic: 'documents',
    title: text('Há documento para você entregar', 'You have a document to hand in', 'Tiene un documento por entregar'),
    body: text(
      'Veja o que foi pedido e envie uma foto ou um arquivo.',
      'See what was asked for, and send a photo or a file.',
      'Vea lo que se pidió y envíe una foto o un archivo.',
    ),
  },
  reminded: {
    type: 'hand-in.reminded',
    topic: 'documents',
    title: text(
      'Lembrete: falta entregar documento',
      'Reminder: a document is still owed',
      'Recordatorio: falta entregar un documento',
    ),
    body: text('Veja o que falta e o prazo.', 'See what is missing, and its due date.', 'Vea lo que falta y el plazo.'),
  },
  answered: {
    type: 'hand-in.answered',
    topic: 'tasks',
    title: text('Há documentos para conferir', 'There are documents to review', 'Hay documentos por revisar'),
    body: text(
      'Chegou um documento de {name}. Os próximos de hoje entram na mesma fila, sem novo aviso.',
      'A document came from {name}. Any others today join the same queue, with no new notice.',
      'Llegó un documento de {name}. Los siguientes de hoy entran en la misma cola, sin nuevo aviso.',
    ),
  },
  returned: {
    type: 'hand-in.returned',
    topic: 'documents',
    title: text('Um documento seu foi devolvido', 'A document of yours was returned', 'Un documento suyo fue devuelto'),
    body: text('Veja o motivo e envie de novo.', 'See why, and send it again.', 'Vea el motivo y envíelo de nuevo.'),
  },
  approved: {
    type: 'hand-in.approved',
    topic: 'documents',
    title: text('Um documento seu foi aprovado', 'A document of yours was approved', 'Un documento suyo fue aprobado'),
    body: text('Ele já está na sua pasta.', 'It is now in your file.', 'Ya está en su carpeta.'),
  },
  cancelled: {
    type: 'hand-in.cancelled',
    topic: 'documents',
    title: text(
      'Uma entrega de documento foi cancelada',
      'A hand-in was cancelled',
      'Una entrega de documento fue cancelada',
    ),
    body: text('Veja o motivo no portal.', 'See why in the portal.', 'Vea el motivo en el portal.'),
  },
} satisfies Record<string, Notice>;

export const acts = {
  'hand-in.asked': text('Pediu um documento', 'Asked for a document', 'Pidió un documento'),
  'hand-in.answered': text('Entregou um documento', 'Handed in a document', 'Entregó un documento'),
  'hand-in.returned': text(
    'Devolveu um documento entregue',
    'Returned a document handed in',
    'Devolvió un documento entregado',
  ),
  'hand-in.approved': text(
    'Aprovou um documento entregue',
    'Approved a document handed in',
    'Aprobó un documento entregado',
  ),
  'hand-in.cancelled': text(
    'Cancelou a entrega de um documento',
    'Cancelled a hand-in',
    'Canceló la entrega de un documento',
  ),
  'hand-in.reminded': text(
    'Cobrou a entrega de um documento',
    'Reminded someone of a document',
    'Recordó la entrega de un documento',
  ),
  'hand-in.attachment-opened': text(
    'Abriu um documento entregue',
    'Opened a document handed in',
    'Abrió un documento entregado',
  ),
};

export const words = {
  counted: text(
    'Documentos pedidos e entregues',
    'Documents asked for and handed in',
    'Documentos pedidos y entregados',
  ),
  one: text('Documento pedido ou entregue', 'Document asked for or handed in', 'Documento pedido o entregado'),
  openedByOther: text(
    'Abriu um documento que você entregou',
    'Opened a document that you handed in',
    'Abrió un documento que usted entregó',
  ),
  personalData: text(
    'os documentos que foram pedidos a você e os que você entregou, com o histórico; os arquivos estão na pasta de mesmo nome',
    'the documents that you were asked for and those that you handed in, with their history; the files are in the folder of the same name',
    'los documentos que le pidieron y los que entregó, con su historial; los archivos están en la carpeta del mismo nombre',
  ),
};
