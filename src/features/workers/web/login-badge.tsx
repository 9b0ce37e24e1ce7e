import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Tone } from '../../../platform/web/display/tone.ts';
import type { LoginState } from '../../identity/schemas.ts';

const tones: Record<LoginState, Tone> = { none: 'warning', invited: 'info', active: 'success', blocked: 'danger' };

export function LoginBadge({ login }: { login: LoginState }): ReactElement {
  const { t } = useTranslation('workers');
  return <StatusBadge tone={tones[login]}>{t(`login.${login}`)}</StatusBadge>;
}
