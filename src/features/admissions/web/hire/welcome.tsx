import { Button, Text, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../../platform/web/api/client.ts';
import { Loaded } from '../../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { Page } from '../../../../platform/web/page/page.tsx';
import { Section } from '../../../../platform/web/page/section.tsx';
import { formatDay } from '../../../../rules/calendar.ts';
import { admissionDays } from '../../schemas.ts';
import { firstNameOf, type OwnAdmission } from '../admission.ts';

export function Welcome({ admission }: { admission: OwnAdmission }): ReactElement {
  const { t } = useTranslation('admissions');
  const { companyName, position, admissionDate, privacyContact, items } = admission;
  const policy = api.useQuery('get', '/api/v1/privacy-policy');
  const acceptance = api.useMutation('post', '/api/v1/guest/admission/privacy-acceptance');
  const needed = items.filter(({ typeId, required }) => typeId && required).map(({ name }) => name);

  return (
    <Page
      title={t('hire.welcome', { name: firstNameOf(admission) })}
      description={t('hire.job', { companyName, position, day: formatDay(admissionDate) })}
      width="narrow"
    >
      <Notice>
        {t('hire.how')} {needed.length > 0 && t('hire.haveAtHand', { names: needed.join('; ') })}
      </Notice>
      <Section title={t('hire.privacy')} description={t('hire.erasure', { days: admissionDays.kept })}>
        <Loaded query={policy}>
          {({ version, sections }) => (
            <>
              {sections.map(({ heading, body }) => (
                <div key={heading}>
                  <Title order={3}>{heading}</Title>
                  <Text size="sm" lh={1.6} style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
                    {body}
                  </Text>
                </div>
              ))}
              {privacyContact && (
                <Notice tone="neutral" title={t('hire.privacyContact')}>
                  <span style={{ overflowWrap: 'anywhere' }}>{privacyContact}</span>
                </Notice>
              )}
              <Button size="md" loading={acceptance.isPending} onClick={() => acceptance.mutate({ body: { version } })}>
                {t('hire.accept')}
              </Button>
            </>
          )}
        </Loaded>
      </Section>
    </Page>
  );
}
