import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  PASS_REFUSED: {
    status: 401,
    field: 'accessCode',
    detail: text(
      'O código não confere com este link. Use o código que chegou junto com ele, e confira se o link está completo.',
      'The code does not match this link. Use the code that came with it, and check that the link is complete.',
      'El código no corresponde a este enlace. Use el código que llegó con él y compruebe que el enlace esté completo.',
    ),
  },
  PASS_ENDED: {
    status: 403,
    detail: text(
      'Este link venceu ou foi cancelado. Use o mais recente que recebeu, ou peça outro a quem o enviou.',
      'This link has expired or was cancelled. Use the latest one you received, or ask its sender for another.',
      'Este enlace venció o fue cancelado. Use el más reciente que recibió o pida otro a quien lo envió.',
    ),
  },
  TOO_MANY_PASS_ATTEMPTS: {
    status: 429,
    detail: text(
      'Muitas tentativas. Aguarde 15 minutos e tente de novo.',
      'Too many attempts. Wait 15 minutes and try again.',
      'Demasiados intentos. Espere 15 minutos e inténtelo de nuevo.',
    ),
  },
});

export const acts = {
  'guest-pass.opened': text(
    'Entrada por link e código de acesso',
    'Entry by link and access code',
    'Entrada con enlace y código de acceso',
  ),
};

/** By the channel that the code takes. */
export const linkBodies = {
  email: text(
    '{reason}\n\nO link vale até {until} e pede um código de acesso, que segue em outro e-mail.',
    '{reason}\n\nThe link works until {until} and asks for an access code, which comes in another e-mail.',
    '{reason}\n\nEl enlace vale hasta el {until} y pide un código de acceso, que llega en otro correo.',
  ),
  sms: text(
    '{reason}\n\nO link vale até {until} e pede um código de acesso, que segue por SMS para o seu celular.',
    '{reason}\n\nThe link works until {until} and asks for an access code, which comes to your phone by text message.',
    '{reason}\n\nEl enlace vale hasta el {until} y pide un código de acceso, que llega por SMS a su celular.',
  ),
};

export const codeLetter = {
  type: 'guest-access-code',
  title: text('Seu código de acesso', 'Your access code', 'Su código de acceso'),
  body: text(
    'Digite {code} ao abrir o link que enviamos. Vale até {until}. Não o informe a ninguém.',
    'Type {code} when you open the link that we sent. It works until {until}. Tell it to nobody.',
    'Escriba {code} al abrir el enlace que enviamos. Vale hasta el {until}. No se lo diga a nadie.',
  ),
};
