import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Form } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { useFragment } from '../../../platform/web/navigation/use-location.ts';
import { Entrance } from '../../../platform/web/page/entrance.tsx';
import { AccessCodeInput } from '../../identity/web/code-inputs.tsx';
import { EntranceActions } from '../../identity/web/entrance-actions.tsx';
import { LanguageMenu } from '../../identity/web/language-menu.tsx';
import { guestSessionInput } from '../schemas.ts';
import { enterAsGuest } from './guest-session.ts';

export function CodeEntrance({ link, again }: { link: string | undefined; again: boolean }): ReactElement {
  const { t } = useTranslation('guests');
  return (
    <Entrance
      title={t(link ? 'title' : 'noLink.title')}
      description={link && t('description')}
      badge={{ name: t('badge.name'), detail: t('badge.detail') }}
      corner={<LanguageMenu />}
    >
      {link && again && <Notice tone="warning">{t('ended')}</Notice>}
      {link ? <CodeForm accessToken={link} /> : <Notice tone="neutral">{t('noLink.next')}</Notice>}
    </Entrance>
  );
}

function CodeForm({ accessToken }: { accessToken: string }): ReactElement {
  const { t } = useTranslation('guests');
  // Only the demo's links bring their code along.
  const accessCode = useFragment('code') ?? '';
  const form = useZodForm({
    schema: guestSessionInput,
    initialValues: { accessToken, accessCode },
    secret: true,
    onSubmit: enterAsGuest,
  });
  return (
    <Form form={form}>
      <AccessCodeInput label={t('code')} placeholder="XXXX-XXXX-XXXX" {...form.getInputProps('accessCode')} />
      <EntranceActions form={form} label={t('enter')} />
    </Form>
  );
}
