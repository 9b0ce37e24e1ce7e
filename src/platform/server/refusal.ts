import { type Text, type TextValues, text } from '../../rules/language.ts';

export interface RefusalKind {
  status: 400 | 401 | 403 | 404 | 409 | 413 | 415 | 422 | 429 | 500 | 503;
  detail: Text;
  /** The input field to show it under, where one is at fault. */
  field?: string;
}

/** The one error that a caller is meant to see. Throwing it rolls the transaction back. */
export class Refusal extends Error {
  readonly code: string;
  readonly kind: RefusalKind;
  readonly values: TextValues;

  constructor(code: string, kind: RefusalKind, values: TextValues = {}) {
    super(code);
    this.code = code;
    this.kind = kind;
    this.values = values;
  }
}

/** Turns a feature's catalogue into its way of refusing: `throw refuse('COMPANY_EXISTS')`. */
export function refusalsFrom<Code extends string>(
  catalogue: Record<Code, RefusalKind>,
): (code: Code, values?: TextValues) => Refusal {
  return (code, values) => new Refusal(code, catalogue[code], values);
}

export const refuseRequest = refusalsFrom({
  NOT_FOUND: {
    status: 404,
    detail: text('Não encontramos este registro.', 'We could not find this record.', 'No encontramos este registro.'),
  },
  UNAUTHENTICATED: {
    status: 401,
    detail: text(
      'Sua sessão foi encerrada! Entre novamente.',
      'Your session has ended. Sign in again.',
      '¡Su sesión ha terminado! Vuelva a entrar.',
    ),
  },
  FORBIDDEN: {
    status: 403,
    detail: text(
      'Seu perfil não tem permissão para esta ação.',
      'Your profile is not allowed to do this.',
      'Su perfil no tiene permiso para esta acción.',
    ),
  },
  CUSTOMER_SUSPENDED: {
    status: 403,
    detail: text(
      'O serviço está suspenso para a sua organização. Nada foi apagado: fale com o administrador principal.',
      'The service is suspended for your organisation. Nothing was deleted: talk to the main administrator.',
      'El servicio está suspendido para su organización. No se borró nada: hable con el administrador principal.',
    ),
  },
  STEP_PENDING: {
    status: 403,
    detail: text(
      'Conclua as etapas do acesso antes de continuar.',
      'Finish the sign-in steps before going on.',
      'Complete los pasos de acceso antes de continuar.',
    ),
  },
  IN_PERSON_ONLY: {
    status: 403,
    detail: text(
      'Isto não pode ser feito em "ver como" nem em um acesso de suporte.',
      'This cannot be done in "view as" or during support access.',
      'Esto no se puede hacer en "ver como" ni en un acceso de soporte.',
    ),
  },
  PROFILE_REQUIRED: {
    status: 400,
    detail: text(
      'Você tem mais de um perfil. Informe qual usar no cabeçalho X-Profile.',
      'You have more than one profile. Name the one to use in the X-Profile header.',
      'Usted tiene más de un perfil. Indique cuál usar en el encabezado X-Profile.',
    ),
  },
  INVALID_INPUT: {
    status: 400,
    detail: text('Confira os dados. {faults}', 'Check the data. {faults}', 'Revise los datos. {faults}'),
  },
  UNREADABLE_REQUEST: {
    status: 400,
    detail: text(
      'A requisição está malformada: confira o formato do corpo e dos parâmetros.',
      'The request is malformed: check the format of its body and parameters.',
      'La solicitud está mal formada: revise el formato del cuerpo y de los parámetros.',
    ),
  },
  FILE_REQUIRED: {
    status: 400,
    field: 'file',
    detail: text(
      'Envie um arquivo, no campo "file".',
      'Send one file, in the "file" field.',
      'Envíe un archivo, en el campo "file".',
    ),
  },
  TOO_LARGE: {
    status: 413,
    detail: text(
      'O envio passa do limite de {megabytes} MB.',
      'The upload is over the limit of {megabytes} MB.',
      'El envío supera el límite de {megabytes} MB.',
    ),
  },
  CONFLICT: {
    status: 409,
    detail: text(
      'Outra alteração chegou antes da sua, e nada foi salvo. Atualize a página e tente de novo.',
      'Another change came before yours, and nothing was saved. Reload the page and try again.',
      'Otro cambio llegó antes que el suyo y no se guardó nada. Actualice la página e inténtelo de nuevo.',
    ),
  },
  NOT_READY: {
    status: 503,
    detail: text(
      'Serviço Indisponível. Tente em instantes.',
      'Service unavailable. Try again shortly.',
      'Servicio no disponible. Inténtelo en unos instantes.',
    ),
  },
  INTERNAL: {
    status: 500,
    detail: text(
      'Algo falhou do nosso lado. Tente de novo; se continuar, informe o código {requestId} ao suporte.',
      'Something failed on our side. Try again; if it goes on, give support the code {requestId}.',
      'Algo falló de nuestro lado. Inténtelo de nuevo; si continúa, informe el código {requestId} al soporte.',
    ),
  },
});

/** Someone else's record and one that does not exist look alike. */
export function found<Found>(record: Found | null | undefined): Found {
  if (record === null || record === undefined) throw refuseRequest('NOT_FOUND');
  return record;
}
