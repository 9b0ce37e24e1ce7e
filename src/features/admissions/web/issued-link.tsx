import { Button } from '@mantine/core';
import { IconBrandWhatsapp } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Secret } from '../../../platform/web/display/secret.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { dayOfMoment, firstNameOf, type IssuedLink } from './admission.ts';

export interface Hire {
  name: string;
  cellPhone: string | null;
}

/** Without a number, WhatsApp asks whom to send it to. */
export function WhatsAppButton({ hire, text }: { hire: Hire; text: string }): ReactElement {
  const { t } = useTranslation('admissions');
  return (
    <Button
      component="a"
      href={`https://wa.me/${hire.cellPhone?.slice(1) ?? ''}?text=${encodeURIComponent(text)}`}
      target="_blank"
      rel="noreferrer"
      variant="default"
      mr="auto"
      leftSection={<IconBrandWhatsapp size={17} aria-hidden />}
    >
      {t('link.whatsApp')}
    </Button>
  );
}

export function LinkToHandOver({ issued, hire }: { issued: IssuedLink; hire: Hire }): ReactElement {
  const { t } = useTranslation('admissions');
  const { link, accessCode, sentBy, expiresAt } = issued;
  const until = dayOfMoment(expiresAt);
  const [first, second] = sentBy;
  return (
    <>
      <Notice tone={first ? 'success' : 'warning'} title={t(`link.sent.${second ? 'both' : (first ?? 'none')}`)}>
        {t('link.hint', { until })}
      </Notice>
      <Secret label={t('link.address')} value={link} />
      <Secret label={t('link.code')} value={accessCode} />
      <WhatsAppButton hire={hire} text={t('link.message', { name: firstNameOf(hire), link, accessCode, until })} />
    </>
  );
}
