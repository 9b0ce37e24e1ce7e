import { Button, Checkbox, Radio, Stack, Text, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { ProblemNotice } from '../../../platform/web/feedback/problem-notice.tsx';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { PasswordField } from '../../../platform/web/inputs/password-inputs.tsx';
import { type Signing, signatureInput } from '../schemas.ts';
import classes from './signatures.module.css';
import { putAside, type SigningBase, signingPath } from './signing-calls.ts';

const schema = z.object({ accepted: z.literal(true), secret: signatureInput.shape.secret });

interface SignFormProps {
  base: SigningBase;
  signing: Signing;
  /** The one offered first. */
  usual: Signing['factors'][number];
  onSigned: (signed: number, nextId: string | null) => void;
}

export function SignForm({ base, signing, usual, onSigned }: SignFormProps): ReactElement {
  const { t } = useTranslation('signatures');
  const { id, consent, factors, queue } = signing;
  const others = queue.filter(({ read }) => read);
  const [chosenIds, setChosenIds] = useState([...putAside]);
  const alsoIds = others.map((other) => other.id).filter((one) => chosenIds.includes(one));
  const [chosen, setChosen] = useState<string>(usual.kind);
  const { kind, level, to } = factors.find((factor) => factor.kind === chosen) ?? usual;
  const params = { path: { id } };

  const code = useMutation({
    mutationFn: (factor: 'email' | 'sms') =>
      bodyOf(client.POST(signingPath(base, '/{id}/code'), { params, body: { factor, alsoIds } })),
  });
  const form = useZodForm({
    schema,
    initialValues: { accepted: false, secret: '' },
    prepare: ({ accepted, secret }) => ({ accepted: accepted || null, secret }),
    secret: true,
    async onSubmit({ secret }) {
      const body = { consent: { version: consent.version, language: consent.language }, factor: kind, secret, alsoIds };
      const { signed, nextId } = await bodyOf(client.POST(signingPath(base, '/{id}/signature'), { params, body }));
      putAside.clear();
      onSigned(signed, nextId);
    },
  });

  // A code serves one address and one set of documents.
  function forgetCode(): void {
    code.reset();
    form.setFieldValue('secret', '');
  }

  const field = { label: t(`factor.${kind}`), size: 'md', required: true, ...form.getInputProps('secret') };
  const hint = kind === 'authenticator' ? t('sign.authenticatorHint') : undefined;
  return (
    <Form form={form}>
      {others.length > 0 && (
        <Checkbox.Group
          label={t('sign.also')}
          value={alsoIds}
          onChange={(ids) => {
            setChosenIds(ids);
            if (code.data) forgetCode();
          }}
        >
          <Stack gap="xs" mt="xs">
            {others.map((other) => (
              <Checkbox key={other.id} value={other.id} label={other.title} description={other.workerName} />
            ))}
          </Stack>
        </Checkbox.Group>
      )}
      <blockquote className={classes.quote} lang={consent.language}>
        {consent.text}
      </blockquote>
      <Checkbox size="md" label={t('sign.accept')} {...form.getInputProps('accepted', { type: 'checkbox' })} />
      {factors.length > 1 && (
        <Radio.Group
          label={t('sign.how')}
          value={kind}
          onChange={(value) => {
            setChosen(value);
            forgetCode();
          }}
        >
          <Stack gap="xs" mt="xs">
            {factors.map((factor) => (
              <Radio key={factor.kind} value={factor.kind} label={t(`factor.${factor.kind}`)} />
            ))}
          </Stack>
        </Radio.Group>
      )}
      {(kind === 'email' || kind === 'sms') && (
        <Stack gap={4}>
          <Button variant="default" size="md" px="xs" loading={code.isPending} onClick={() => code.mutate(kind)}>
            {code.data ? t('sign.resend') : t('sign.send', { to })}
          </Button>
          <Text size="sm" c="dimmed" role="status">
            {code.data && t('sign.sent', { to: code.data.to, minutes: code.data.minutes })}
          </Text>
          <ProblemNotice error={code.error} />
        </Stack>
      )}
      {kind === 'password' ? (
        <PasswordField {...field} />
      ) : (
        <TextInput
          {...field}
          description={hint}
          autoComplete="one-time-code"
          inputMode={kind === 'access-code' ? 'text' : 'numeric'}
        />
      )}
      <Text size="sm" c="dimmed">
        {t(`sign.${level}`)}
      </Text>
      <FormActions form={form} size="md" submitLabel={t('sign.submit', { count: alsoIds.length + 1 })} />
    </Form>
  );
}
