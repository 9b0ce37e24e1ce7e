import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  INVALID_CREDENTIALS: {
    status: 401,
    detail: text('Usuário ou senha incorretos.', 'Wrong user or password.', 'Usuario o contraseña incorrectos.'),
  },
  LOGIN_BLOCKED: {
    status: 403,
    detail: text(
      'Usuário inativo no sistema! Por favor, contate seu RH.',
      'This user is inactive. Please contact your HR.',
      '¡Usuario inactivo en el sistema! Por favor, contacte a su RR. HH.',
    ),
  },
  TOO_MANY_ATTEMPTS: {
    status: 429,
    detail: text(
      'Muitas tentativas erradas. Aguarde 15 minutos e tente de novo.',
      'Too many wrong attempts. Wait 15 minutes and try again.',
      'Demasiados intentos fallidos. Espere 15 minutos e inténtelo de nuevo.',
    ),
  },
  CAPTCHA_REQUIRED: {
    status: 429,
    detail: text(
      'Houve muitas tentativas erradas. Conclua a verificação contra robôs e tente de novo.',
      'There have been many wrong attempts. Complete the check against robots and try again.',
      'Hubo muchos intentos fallidos. Complete la verificación contra robots e inténtelo de nuevo.',
    ),
  },
  INVALID_CAPTCHA: {
    status: 422,
    detail: text(
      'A verificação contra robôs venceu ou já foi usada. Tente de novo.',
      'The check against robots has expired or was already used. Try again.',
      'La verificación contra robots venció o ya fue usada. Inténtelo de nuevo.',
    ),
  },
  INVALID_CODE: {
    status: 422,
    field: 'code',
    detail: text(
      'Código inválido, vencido ou já usado.',
      'The code is wrong, expired or already used.',
      'Código no válido, vencido o ya usado.',
    ),
  },
  AUTHENTICATOR_CODE_REQUIRED: {
    status: 422,
    field: 'code',
    detail: text(
      'Use o código do aplicativo autenticador. Um código de recuperação não movimenta dinheiro.',
      "Use the authenticator app's code. A recovery code does not move money.",
      'Use el código de la aplicación de autenticación. Un código de recuperación no mueve dinero.',
    ),
  },
  CODE_REQUIRED: {
    status: 422,
    field: 'existingLogin.code',
    detail: text(
      'Esse acesso tem verificação em duas etapas. Informe o código atual do aplicativo autenticador.',
      'That login has two-step verification. Give the current code from the authenticator app.',
      'Ese acceso tiene verificación en dos pasos. Indique el código actual de la aplicación de autenticación.',
    ),
  },
  TOO_MANY_CODES: {
    status: 429,
    detail: text(
      'Muitos códigos errados. Tente mais tarde.',
      'Too many wrong codes. Try again later.',
      'Demasiados códigos incorrectos. Inténtelo más tarde.',
    ),
  },
  SECOND_FACTOR_NOT_SET_UP: {
    status: 409,
    detail: text(
      'A verificação em duas etapas não está configurada.',
      'Two-step verification is not set up.',
      'La verificación en dos pasos no está configurada.',
    ),
  },
  PASSWORD_REQUIRED: {
    status: 403,
    detail: text(
      'Confirme a sua senha para continuar.',
      'Confirm your password to go on.',
      'Confirme su contraseña para continuar.',
    ),
  },
  IDENTIFIERS_IN_PERSON: {
    status: 403,
    detail: text(
      'Um acesso de suporte não altera CPF, e-mail nem celular: é com eles que a pessoa entra.',
      'Support access cannot change a CPF, e-mail or cell phone: the person signs in with them.',
      'Un acceso de soporte no cambia el CPF, el correo ni el celular: la persona entra con ellos.',
    ),
  },
  WRONG_PASSWORD: {
    status: 422,
    field: 'currentPassword',
    detail: text('Senha atual incorreta.', 'The current password is wrong.', 'La contraseña actual es incorrecta.'),
  },
  SAME_PASSWORD: {
    status: 422,
    field: 'newPassword',
    detail: text(
      'A nova senha precisa ser diferente da atual.',
      'The new password must differ from the current one.',
      'La nueva contraseña debe ser distinta de la actual.',
    ),
  },
  INVALID_INVITATION: {
    status: 422,
    field: 'code',
    detail: text(
      'Código inválido, vencido ou já usado para este CPF. Confira os dois, ou peça outro ao RH.',
      'The code is wrong, expired or already used for this CPF. Check both, or ask HR for another.',
      'Código no válido, vencido o ya usado para este CPF. Revise ambos o pida otro a RR. HH.',
    ),
  },
  CREDENTIAL_VOID: {
    status: 403,
    detail: text(
      'Este código ou senha provisória deixou de valer, porque quem o gerou não cuida mais do seu acesso. Peça outro ao RH.',
      'This code or temporary password is void, because whoever issued it no longer looks after your access. Ask HR for another.',
      'Este código o contraseña provisional ya no vale, porque quien lo generó ya no gestiona su acceso. Pida otro a RR. HH.',
    ),
  },
  CANNOT_LINK: {
    status: 422,
    field: 'existingLogin.password',
    detail: text(
      'Não encontramos um acesso seu, com senha definitiva, com esse usuário e essa senha.',
      'We found no login of yours, with a permanent password, for that user and password.',
      'No encontramos un acceso suyo, con contraseña definitiva, con ese usuario y esa contraseña.',
    ),
  },
  POLICY_CHANGED: {
    status: 409,
    detail: text(
      'A política de privacidade mudou. Leia a versão atual.',
      'The privacy policy has changed. Read the current version.',
      'La política de privacidad cambió. Lea la versión actual.',
    ),
  },
  CPF_TAKEN: {
    status: 409,
    field: 'cpf',
    detail: text(
      'Este CPF já está cadastrado para outra pessoa.',
      'This CPF is already registered for another person.',
      'Este CPF ya está registrado para otra persona.',
    ),
  },
  EMAIL_TAKEN: {
    status: 409,
    field: 'email',
    detail: text(
      'E-mail já cadastrado para outro usuário.',
      'This e-mail is already registered for another user.',
      'Correo ya registrado para otro usuario.',
    ),
  },
  PERSON_PROTECTED: {
    status: 403,
    detail: text(
      'Operação não autorizada: esta pessoa tem contrato ou acesso além do que o seu perfil alcança.',
      'Not allowed: this person has a contract or access beyond what your profile reaches.',
      'Operación no autorizada: esta persona tiene un contrato o acceso más allá de lo que alcanza su perfil.',
    ),
  },
});

export const acts = {
  'session.started': text('Entrou no portal', 'Signed in', 'Entró en el portal'),
  'session.switched': text(
    'Entrou, vindo de outra organização',
    'Came in from another organisation',
    'Entró desde otra organización',
  ),
  'session.ended': text('Saiu do portal', 'Signed out', 'Salió del portal'),
  'session.revoked': text('Encerrou outra sessão', 'Ended another session', 'Cerró otra sesión'),
  'login.invitation-issued': text('Enviou um convite', 'Sent an invitation', 'Envió una invitación'),
  'login.first-access-slip-issued': text(
    'Gerou um código de primeiro acesso',
    'Issued a first-access code',
    'Generó un código de primer acceso',
  ),
  'login.invitation-redeemed': text(
    'Usou o código de primeiro acesso',
    'Used the first-access code',
    'Usó el código de primer acceso',
  ),
  'login.temporary-password-issued': text(
    'Gerou uma senha provisória',
    'Issued a temporary password',
    'Generó una contraseña provisional',
  ),
  'login.password-changed': text('Alterou a senha', 'Changed the password', 'Cambió la contraseña'),
  'login.password-recovered': text('Recuperou a senha', 'Recovered the password', 'Recuperó la contraseña'),
  'login.contact-verified': text('Confirmou um contato', 'Confirmed a contact', 'Confirmó un contacto'),
  'login.second-factor-enrolled': text(
    'Cadastrou um autenticador',
    'Enrolled an authenticator',
    'Registró un autenticador',
  ),
  'login.second-factor-recovered': text(
    'Recuperou a verificação em duas etapas',
    'Recovered two-step verification',
    'Recuperó la verificación en dos pasos',
  ),
  'login.second-factor-reset': text(
    'Redefiniu a verificação em duas etapas',
    'Reset two-step verification',
    'Restableció la verificación en dos pasos',
  ),
  'login.recovery-code-used': text(
    'Usou um código de recuperação',
    'Used a recovery code',
    'Usó un código de recuperación',
  ),
  'login.recovery-codes-replaced': text(
    'Gerou novos códigos de recuperação',
    'Made new recovery codes',
    'Generó nuevos códigos de recuperación',
  ),
  'login.merged': text('Unificou acessos', 'Merged logins', 'Unificó accesos'),
  'login.blocked': text('Bloqueou o acesso', 'Blocked the login', 'Bloqueó el acceso'),
  'login.unblocked': text('Liberou o acesso', 'Unblocked the login', 'Desbloqueó el acceso'),
  'visit.started': text('Começou um acesso externo', 'Began outside access', 'Inició un acceso externo'),
  'visit.read': text(
    'Consultou dados em um acesso externo',
    'Read data during outside access',
    'Consultó datos en un acceso externo',
  ),
  'visit.ended': text('Encerrou um acesso externo', 'Ended outside access', 'Terminó un acceso externo'),
  'privacy-policy.accepted': text(
    'Aceitou a política de privacidade',
    'Accepted the privacy policy',
    'Aceptó la política de privacidad',
  ),
  'privacy-policy.published': text(
    'Publicou a política de privacidade',
    'Published the privacy policy',
    'Publicó la política de privacidad',
  ),
};
