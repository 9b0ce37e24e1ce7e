import { Button, Group, Modal, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ProblemNotice } from '../../../platform/web/feedback/problem-notice.tsx';
import { renewSession } from './session.ts';

/** Unlike other dialogs, this one leaves an open dialog in place: it exists to save the work in it. */
export default function RenewalOffer({ secondsLeft }: { secondsLeft: number }): ReactElement {
  const { t } = useTranslation('identity');
  const [opened, setOpened] = useState(false);
  useEffect(() => setOpened(true), []);
  // A session that is still ending after its renewal has reached the longest that one may last.
  const renewal = useMutation({ mutationFn: renewSession });
  const time = `${Math.floor(secondsLeft / 60)}:${String(secondsLeft % 60).padStart(2, '0')}`;

  return (
    <Modal.Root opened={opened} onClose={() => setOpened(false)} zIndex={400} radius="lg" padding="lg" centered>
      <Modal.Overlay color="#0b1a1d" backgroundOpacity={0.5} />
      <Modal.Content>
        <Modal.Header role="none" pb="xs" mih={0}>
          <Modal.Title fz={18} fw={620}>
            {t('renewal.title')}
          </Modal.Title>
        </Modal.Header>
        <Modal.Body>
          <Text fz={15} mb="md" className="tabular">
            {t(renewal.isSuccess ? 'renewal.limit' : 'renewal.message', { time })}
          </Text>
          <ProblemNotice error={renewal.error} />
          <Group justify="flex-end" gap="xs" mt="md">
            <Button variant="default" onClick={() => setOpened(false)}>
              {t('renewal.dismiss')}
            </Button>
            {!renewal.isSuccess && (
              <Button loading={renewal.isPending} onClick={() => renewal.mutate()} data-autofocus>
                {t('renewal.renew')}
              </Button>
            )}
          </Group>
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
