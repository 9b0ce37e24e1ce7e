import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useFragment } from '../../../platform/web/navigation/use-location.ts';
import { Entrance } from '../../../platform/web/page/entrance.tsx';
import { sessionStore } from '../../../platform/web/session/session-store.ts';
import { FirstAccessForm } from './first-access-form.tsx';
import { LanguageMenu } from './language-menu.tsx';
import { PasswordForm } from './password-form.tsx';
import { SignOutButton } from './sign-out-button.tsx';
import { useMoveOn } from './way-in.ts';

/** A first password comes either from an invitation's code or in place of a temporary one. */
export default function SetPasswordScreen(): ReactElement {
  const { t } = useTranslation('identity');
  const moveOn = useMoveOn();
  const code = useFragment('codigo');
  const [isTemporary] = useState(() => sessionStore.get()?.pending.includes('password'));

  if (code || !isTemporary) {
    return (
      <Entrance title={t('firstAccess.title')} description={t('firstAccess.description')} corner={<LanguageMenu />}>
        <FirstAccessForm key={code} code={code ?? ''} onDone={moveOn} />
      </Entrance>
    );
  }
  return (
    <Entrance title={t('temporary.title')} description={t('temporary.description')} corner={<LanguageMenu />}>
      <PasswordForm
        currentLabel={t('temporary.current')}
        submitLabel={t('temporary.submit')}
        onChanged={moveOn}
        wayOut={<SignOutButton />}
      />
    </Entrance>
  );
}
