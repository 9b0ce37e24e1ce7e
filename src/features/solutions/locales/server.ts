import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  SOLUTION_INCLUDED: {
    status: 409,
    detail: text(
      'A sua organização já tem {name}.',
      'Your organisation already has {name}.',
      'Su organización ya tiene {name}.',
    ),
  },
  SOLUTION_ALREADY_REQUESTED: {
    status: 409,
    detail: text(
      'A sua organização já tem um pedido de {name} aguardando resposta.',
      'Your organisation already has a request for {name} waiting for an answer.',
      'Su organización ya tiene un pedido de {name} en espera de respuesta.',
    ),
  },
  SOLUTION_UNAVAILABLE: {
    status: 409,
    detail: text(
      'Não há oferta de {name} no momento.',
      'There is no offer of {name} at present.',
      'No hay oferta de {name} por el momento.',
    ),
  },
  SOLUTION_REQUEST_SETTLED: {
    status: 409,
    detail: text(
      'Este pedido já foi respondido ou retirado. Atualize a página.',
      'This request has already been answered or withdrawn. Reload the page.',
      'Este pedido ya fue respondido o retirado. Actualice la página.',
    ),
  },
  OWN_SOLUTION_REQUEST: {
    status: 403,
    detail: text(
      'Este pedido é seu: outra pessoa precisa respondê-lo.',
      'This request is your own: someone else has to answer it.',
      'Este pedido es suyo: otra persona debe responderlo.',
    ),
  },
  TOO_MANY_SOLUTION_REQUESTS: {
    status: 429,
    detail: text(
      'A sua organização fez 24 pedidos nas últimas 24 horas. Tente de novo amanhã.',
      'Your organisation has made 24 requests in the last 24 hours. Try again tomorrow.',
      'Su organización hizo 24 pedidos en las últimas 24 horas. Inténtelo de nuevo mañana.',
    ),
  },
});

export const solutionNotices = {
  requested: {
    type: 'solution-requested',
    topic: 'tasks',
    confidential: true,
    title: text('Novo pedido de solução', 'New request for a solution', 'Nuevo pedido de solución'),
    body: text('{company} pediu {title}.', '{company} has asked for {title}.', '{company} pidió {title}.'),
  },
  answered: {
    type: 'solution-request-answered',
    topic: 'tasks',
    confidential: true,
    title: text('Seu pedido foi respondido', 'Your request has been answered', 'Su pedido fue respondido'),
    body: text(
      'Leia a resposta ao pedido de {title}.',
      'Read the answer to your request for {title}.',
      'Lea la respuesta al pedido de {title}.',
    ),
  },
} as const;

export const acts = {
  'solution-request.created': text('Pediu uma solução', 'Asked for a solution', 'Pidió una solución'),
  'solution-request.withdrawn': text(
    'Retirou um pedido de solução',
    'Withdrew a request for a solution',
    'Retiró un pedido de solución',
  ),
  'solution-request.answered': text(
    'Respondeu a um pedido de solução',
    'Answered a request for a solution',
    'Respondió a un pedido de solución',
  ),
  'solution-offer.edited': text(
    'Editou a oferta de um parceiro',
    "Edited a partner's offer",
    'Editó la oferta de un socio',
  ),
};

export const words = {
  solution: text('Solução', 'Solution', 'Solución'),
  request: text('Pedido de solução', 'Request for a solution', 'Pedido de solución'),
  offer: text('Oferta de parceiro', "Partner's offer", 'Oferta de socio'),
  ownRequests: text(
    'Os módulos e serviços que você pediu para a organização',
    'The modules and services that you asked for on behalf of the organisation',
    'Los módulos y servicios que usted pidió para la organización',
  ),
};

export const offerFields = {
  title: text('Título', 'Title', 'Título'),
  partnerName: text('Parceiro', 'Partner', 'Socio'),
  summary: text('Resumo', 'Summary', 'Resumen'),
  description: text('Descrição', 'Description', 'Descripción'),
  priceNote: text('Preço', 'Price', 'Precio'),
  url: text('Site', 'Website', 'Sitio web'),
  published: text('Publicada', 'Published', 'Publicada'),
};
