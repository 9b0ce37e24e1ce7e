import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { Page } from '../../../../platform/web/page/page.tsx';
import { Section } from '../../../../platform/web/page/section.tsx';
import { formatDay } from '../../../../rules/calendar.ts';
import { FirstAccessForm } from '../../../identity/web/first-access-form.tsx';
import { useMoveOn } from '../../../identity/web/way-in.ts';
import { kitLinks } from '../../../kits/links.ts';
import { firstNameOf, type OwnAdmission } from '../admission.ts';

interface ApprovedProps {
  admission: OwnAdmission;
  access: NonNullable<OwnAdmission['access']>;
}

export function Approved({ admission, access: { invitationCode, hasLogin } }: ApprovedProps): ReactElement {
  const { t } = useTranslation('admissions');
  const { companyName, position, admissionDate, hasKit, cpf } = admission;
  const moveOn = useMoveOn(hasKit ? kitLinks.own('admission') : undefined);
  return (
    <Page
      title={t('hire.approved', { name: firstNameOf(admission) })}
      description={t('hire.job', { companyName, position, day: formatDay(admissionDate) })}
      width="narrow"
    >
      {hasKit && <Notice tone="success">{t('hire.kitWaits')}</Notice>}
      {invitationCode && (
        <Section title={t('hire.setPassword')}>
          <FirstAccessForm code={invitationCode} cpf={cpf} onDone={moveOn} />
        </Section>
      )}
      {!invitationCode && <Notice tone="info">{t(hasLogin ? 'hire.hasLogin' : 'hire.askHr')}</Notice>}
      {hasLogin && (
        <Button size="md" onClick={moveOn}>
          {t('hire.signIn')}
        </Button>
      )}
    </Page>
  );
}
