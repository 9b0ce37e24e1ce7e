import { Select } from '@mantine/core';
import { IconUsersGroup } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import type { ResponseOf } from '../../../platform/web/api/types.ts';
import { EmptyState } from '../../../platform/web/feedback/empty-state.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { openMembershipStates } from '../schemas.ts';
import { ApplicationForm } from './application-form.tsx';
import { MembershipBadge } from './badges.tsx';
import { OwnForm, OwnStanding } from './own-standing.tsx';
import { TermsText } from './terms-text.tsx';

type Standing = ResponseOf<'get', '/api/v1/me/membership'>;

export default function OwnMembershipScreen(): ReactElement {
  const { t } = useTranslation(['association', 'workers']);
  const query = api.useQuery(
    'get',
    '/api/v1/me/membership',
    {},
    {
      // An application moves on when its signed terms have been sealed, a moment after the signature.
      refetchInterval: ({ state }) => (state.data?.membership?.state === 'unsigned' ? 3000 : false),
    },
  );
  const membership = query.data?.membership;
  return (
    <Page
      title={t('own.title')}
      description={query.data?.associationName}
      badge={membership && <MembershipBadge state={membership.state} />}
    >
      {membership && <OwnStanding membership={membership} />}
      <Loaded query={query}>
        {(standing) =>
          membership && openMembershipStates.includes(membership.state) ? (
            <>
              <OwnForm membership={membership} />
              {standing.terms && (
                <Section title={t('form.terms')}>
                  <TermsText terms={standing.terms} />
                </Section>
              )}
            </>
          ) : (
            <Joining standing={standing} />
          )
        }
      </Loaded>
    </Page>
  );
}

function Joining({ standing: { forms, terms } }: { standing: Standing }): ReactElement {
  const { t } = useTranslation('association');
  const [chosen, choose] = useState<string | null>(null);
  const filled = forms.find(({ contractId }) => contractId === chosen) ?? forms[0];
  if (!filled || !terms)
    return (
      <Section>
        <EmptyState
          icon={IconUsersGroup}
          tone="neutral"
          title={t('own.unavailable')}
          description={t(filled ? 'own.noTerms' : 'own.notPartner')}
        />
      </Section>
    );
  const options = forms.map(({ contractId, companyName, registration }) => ({
    value: contractId,
    label: [companyName, registration].filter(Boolean).join(' · '),
  }));
  return (
    <>
      {forms.length > 1 && (
        <Select
          label={t('form.contract')}
          size="md"
          data={options}
          value={filled.contractId}
          onChange={choose}
          allowDeselect={false}
        />
      )}
      <ApplicationForm key={filled.contractId} filled={filled} terms={terms} />
    </>
  );
}
