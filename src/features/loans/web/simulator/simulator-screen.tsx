import { Button } from '@mantine/core';
import { IconInfoCircle } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../../platform/web/api/client.ts';
import { EmptyState } from '../../../../platform/web/feedback/empty-state.tsx';
import { Loaded } from '../../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { Link } from '../../../../platform/web/navigation/link.tsx';
import { Page } from '../../../../platform/web/page/page.tsx';
import { loanLinks } from '../../links.ts';
import { MarginSection } from './margin-section.tsx';
import { Simulator } from './simulator.tsx';

const mendedOnTheForm = ['LOAN_NEEDS_MEMBERSHIP', 'LOAN_NEEDS_CONSENT', 'LOAN_NO_BANK_DATA'];

function Obstacle({ code, message }: { code: string; message: string }): ReactElement {
  const { t } = useTranslation('loans');
  const isOnForm = mendedOnTheForm.includes(code);
  return (
    <EmptyState
      icon={IconInfoCircle}
      title={t('simulator.closed')}
      description={message}
      action={
        <Button size="md" component={Link} to={isOnForm ? loanLinks.membership : loanLinks.ownList}>
          {t(isOnForm ? 'simulator.toMembership' : 'own.title')}
        </Button>
      }
    />
  );
}

export default function SimulatorScreen(): ReactElement {
  const { t } = useTranslation('loans');
  const query = api.useQuery('get', '/api/v1/me/loan-offer');
  return (
    <Page title={t('simulator.title')} description={t('simulator.description')} width="narrow">
      <Loaded query={query}>
        {({ obstacle, waitsToJoin, terms, margin }) => (
          <>
            {obstacle && <Obstacle {...obstacle} />}
            {!obstacle && waitsToJoin && <Notice tone="info">{t('simulator.waitsToJoin')}</Notice>}
            {margin &&
              (terms ? (
                <Simulator key={`${terms.minInstalments} ${terms.maxInstalments}`} terms={terms} margin={margin} />
              ) : (
                <MarginSection margin={margin} />
              ))}
          </>
        )}
      </Loaded>
    </Page>
  );
}
