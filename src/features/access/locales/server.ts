import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  INVALID_SETUP_LINK: {
    status: 403,
    detail: text(
      'Este link de configuração não é válido ou já foi usado.',
      'This set-up link is not valid, or has already been used.',
      'Este enlace de configuración no es válido o ya fue usado.',
    ),
  },
});
