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
